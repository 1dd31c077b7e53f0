#include "authoring/plugins/menu_instance.hpp"

#include "base/plugin_guard.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

namespace tenon {

MenuItem& PluginMenuItem::shortcut(std::string_view keys_text) {
    keys = keys_text;
    return *this;
}

MenuItem& PluginMenuItem::tooltip(std::string_view text) {
    tip = text;
    return *this;
}

MenuItem& PluginMenuItem::enabled(std::function<bool()> test) {
    condition = std::move(test);
    return *this;
}

MenuItem& PluginMenuItem::remembered(bool remembered) {
    is_remembered = remembered;
    return *this;
}

std::string PluginMenuItem::full_path() const {
    return concat(title_of(root), '/', path);
}

Value PluginMenuItem::value() const {
    return type != nullptr ? ValueSaver::save(*type, object) : Value{};
}

std::string_view title_of(MenuRoot root) {
    static constexpr std::array<std::string_view, 4> titles{"File", "View", "Debug", "Tools"};
    return titles.at(std::to_underlying(root));
}

MenuInstance::MenuInstance(Workspace& workspace, ViewServices view, RegisteredMenu type)
    : workspace_(&workspace), type_(std::move(type)),
      editor_(workspace, view, type_.name, std::bind_front(&MenuInstance::guard, this)) {
    if (guard("its constructor", [this] { plugin_ = type_.code.construct(); })) {
        plugin_->editor_ = &editor_;
        call("add_items", [this](EditorMenuPlugin& plugin) { plugin.add_items(*this); });
        call("info", [this](EditorMenuPlugin& plugin) { read_info(plugin); });
    }
}

void MenuInstance::read_info(EditorMenuPlugin& plugin) {
    if (type_.code.role == MenuType::Role::tool) {
        info_ = static_cast<EditorToolPlugin&>(plugin).info();
    } else if (type_.code.role == MenuType::Role::panel) {
        panel_ = static_cast<EditorPanelPlugin&>(plugin).info();
        info_ = {.title = panel_.title, .icon = panel_.icon, .shortcut = panel_.shortcut};
    }
    info_.title = info_.title.empty() ? spelled_out(type_.name) : info_.title;
}

MenuInstance::~MenuInstance() {
    guard("its destructor", [this] {
        items_.clear();
        info_ = {};
        delete std::exchange(plugin_, nullptr);
    });
}

bool MenuInstance::call(std::string_view callback, const std::function<void(EditorMenuPlugin&)>& code) {
    return works_ && guard(callback, [&] { code(*plugin_); }) && works_;
}

bool MenuInstance::guard(std::string_view callback, const std::function<void()>& code) {
    LiveWorld& live = workspace_->world();
    const NamedGuardedCode suspect{type_.name, callback};
    const std::optional<PluginFailure> failure = live.calls().call(code, &suspect);
    if (failure) {
        works_ = false;
        Diagnostic diagnostic =
            explain(*failure, {type_.name, callback, "is disabled", workspace_->project().root()});
        if (diagnostic.file.empty()) {
            diagnostic.file = workspace_->project().root() / type_.source_file;
            diagnostic.line = type_.source_line;
        }
        workspace_->log().report(diagnostic);
        if (failure->crashed) {
            workspace_->play_mode().pause();
        }
    }
    live.lifecycle().start_pending();
    return !failure;
}

bool MenuInstance::edit(std::string_view label, std::string_view callback,
                        const std::function<void(EditorMenuPlugin&)>& code) {
    return works_ && editor_.edit_as(label, callback, [&] { code(*plugin_); });
}

Value MenuInstance::settings() {
    ValueSaver saver;
    const bool saved = type_.code.serialize != nullptr && call("serialize", [&](EditorMenuPlugin& plugin) {
                           type_.code.serialize(plugin, saver);
                       });
    return saved ? saver.finish() : Value{};
}

void MenuInstance::load_settings(const Value& values) {
    if (ValueLoader loader{values, {}}; values && type_.code.serialize != nullptr) {
        call("serialize", [&](EditorMenuPlugin& plugin) { type_.code.serialize(plugin, loader); });
    }
}

MenuItem& MenuInstance::toggle(MenuRoot root, std::string_view path, bool& value) {
    PluginMenuItem& item = add(PluginMenuItem::Kind::toggle, root, path);
    item.type = &value_type<bool>();
    item.object = &value;
    return item;
}

MenuItem& MenuInstance::add_choice(MenuRoot root, std::string_view path, const ValueType& type, void* value) {
    PluginMenuItem& item = add(PluginMenuItem::Kind::choice, root, path);
    item.type = &type;
    item.object = value;
    item.choices = type.enumerators();
    return item;
}

MenuItem& MenuInstance::command(MenuRoot root, std::string_view path, std::function<void()> run) {
    PluginMenuItem& item = add(PluginMenuItem::Kind::command, root, path);
    item.run = std::move(run);
    return item;
}

PluginMenuItem& MenuInstance::add(PluginMenuItem::Kind kind, MenuRoot root, std::string_view path) {
    if (root > MenuRoot::tools) {
        throw std::invalid_argument{"items can go under File, View, Debug and Tools only"};
    }
    if (path.empty() || path.starts_with('/') || path.ends_with('/') || path.contains("//")) {
        throw std::invalid_argument{
            concat("the path ", quote(path), R"( has an empty title; give one such as "Grid/Show")")};
    }
    PluginMenuItem& item = items_.emplace_back();
    item.kind = kind;
    item.root = root;
    item.path = path;
    return item;
}

}  // namespace tenon
