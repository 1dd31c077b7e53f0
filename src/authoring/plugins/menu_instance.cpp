#include "authoring/plugins/menu_instance.hpp"

#include "authoring/plugins/actions.hpp"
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

MenuInstance::MenuInstance(Workspace& workspace, RegisteredMenu type)
    : workspace_(&workspace), type_(std::move(type)) {
    if (guard("its constructor", [this] { plugin_ = type_.code.construct(); })) {
        plugin_->editor_ = this;
        call("add_items", [this](EditorMenuPlugin& plugin) { plugin.add_items(*this); });
    }
}

MenuInstance::~MenuInstance() {
    guard("its destructor", [this] {
        items_.clear();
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

std::vector<Entity> MenuInstance::selection() const {
    return to_select_ ? *to_select_ : workspace_->selection().entities();
}

void MenuInstance::select(const std::vector<Entity>& entities) {
    std::vector<Entity> existing = entities;
    std::erase_if(existing, [](const Entity& entity) { return !entity; });
    if (editing_) {
        to_select_ = std::move(existing);
    } else {
        workspace_->selection().set(existing);
    }
}

void MenuInstance::edit(std::string_view label, const std::function<void()>& changes) {
    if (editing_) {
        changes();
        return;
    }
    workspace_->selection().about_to_change.notify();  // Commit any text being typed first.
    std::ignore = workspace_->edit(std::string{label}, [&](Edit& edit) {
        editing_ = true;
        Result<> done = edit.run_code(
            [&] {
                return guard(concat("the command ", quote(label)), changes) ? Result<>{}
                                                                            : plugin_code_failed(label);
            },
            {});
        editing_ = false;
        if (const auto chosen = std::exchange(to_select_, {})) {
            edit.select(*chosen);
        }
        return done;
    });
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

void MenuInstance::log(Severity severity, std::string_view message) {
    workspace_->log().report({.severity = severity, .message = concat(type_.name, ": ", message)});
}

}  // namespace tenon
