#include "authoring/plugins/plugin_menus.hpp"

#include "document/json/json.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

constexpr std::string_view settings_key = "settings";

std::filesystem::path menus_file(const Project& project) {
    return project.local_folder() / "menus.json";
}

std::vector<Scene> edited_scenes(const Workspace& workspace) {
    return {std::from_range, std::views::transform(workspace.stages().open_documents(), &OpenScene::live)};
}

}  // namespace

PluginMenus::PluginMenus(Workspace& workspace, ViewServices view)
    : workspace_(&workspace), view_(view),
      remembered_(read_tenon_file(menus_file(workspace.project())).value_or(ParsedJson{}).value),
      scenes_(edited_scenes(workspace)), playing_(workspace.play_mode().state() != PlayState::editing) {
    connections_ = {
        workspace.code().types_changed.connect([this] {
            unload();
            load();
        }),
        workspace.changed.connect([this] { follow_scenes(); }),
        workspace.world_replaced.connect([this] { follow_scenes(); }),
        workspace.play_mode().state_changed.connect([this] {
            const bool playing = workspace_->play_mode().state() != PlayState::editing;
            if (std::exchange(playing_, playing) != playing) {
                notify_all("on_play_mode_changed",
                           [playing](EditorMenuPlugin& plugin) { plugin.on_play_mode_changed(playing); });
            }
        }),
    };
    load();
}

PluginMenus::~PluginMenus() {
    connections_.clear();
    unload();
}

void PluginMenus::load() {
    for (const RegisteredMenu& type : workspace_->code().reloader().registry()->menus()) {
        MenuInstance& instance =
            *instances_.emplace_back(std::make_unique<MenuInstance>(*workspace_, view_, type));
        instance.load_settings(remembered_[type.name][settings_key]);
        known_settings_[type.name] = instance.settings();
        if (instance.works()) {
            add_entries(instance);
        }
    }
    notify_all("on_load", &EditorMenuPlugin::on_load);
    replaced.notify();
}

void PluginMenus::unload() {
    about_to_unload.notify();
    remember();
    notify_all("on_unload", &EditorMenuPlugin::on_unload);
    entries_.clear();
    instances_.clear();
}

void PluginMenus::add_entries(MenuInstance& instance) {
    for (PluginMenuItem& item : instance.items()) {
        const std::string path = item.full_path();
        const auto clashes = [&](const Entry& other) {
            const std::string taken = other.item->full_path();
            return concat(taken, '/').starts_with(concat(path, '/')) || path.starts_with(concat(taken, '/'));
        };
        if (const auto other = std::ranges::find_if(entries_, clashes); other != entries_.end()) {
            workspace_->log().report(
                {.message = concat(instance.type().name, " cannot add ", quote(path), ", as ",
                                   other->owner->type().name, " has ", quote(other->item->full_path()),
                                   "; give it another path"),
                 .file = workspace_->project().root() / instance.type().source_file,
                 .line = instance.type().source_line});
            continue;
        }
        if (const Value& value = remembered_[instance.type().name][path];
            value && item.type != nullptr && item.is_remembered) {
            load_value(value, *item.type, item.object);
        }
        item.known = item.value();
        entries_.push_back({.owner = &instance, .item = &item});
    }
}

/// A value that was never changed is not saved, so that it follows the default in the code.
void PluginMenus::remember() {
    Value values = remembered_;
    for (const auto& [owner, item] : entries_) {
        if (item->type != nullptr && item->is_remembered && owner->works() && item->value() != item->known) {
            item->known = item->value();
            values = with_field(values, FieldPath{owner->type().name, item->full_path()}, item->known);
        }
    }
    for (const auto& instance : instances_) {
        const std::string& type = instance->type().name;
        const Value settings = instance->settings();
        for (const Member& each : settings.members()) {
            if (each.value != known_settings_[type][each.name()]) {
                values = with_field(
                    values, FieldPath{type, std::string{settings_key}, std::string{each.name()}}, each.value);
            }
        }
        known_settings_[type] = settings;
    }
    if (std::exchange(remembered_, values) != values && workspace_->project().make_local_folder()) {
        workspace_->log().succeeded(write_scratch_file(menus_file(workspace_->project()), to_json(values)));
    }
}

void PluginMenus::follow_scenes() {
    if (std::vector<Scene> scenes = edited_scenes(*workspace_); scenes != scenes_) {
        scenes_ = std::move(scenes);
        notify_all("on_scene_reset", &EditorMenuPlugin::on_scene_reset);
    }
}

void PluginMenus::notify_all(std::string_view callback, const std::function<void(EditorMenuPlugin&)>& code) {
    for (const auto& instance : instances_) {
        instance->call(callback, code);
    }
}

const PluginMenus::Entry* PluginMenus::find(std::string_view full_path) const {
    const auto found =
        std::ranges::find(entries_, full_path, [](const Entry& entry) { return entry.item->full_path(); });
    return found == entries_.end() ? nullptr : &*found;
}

std::vector<MenuInstance*> PluginMenus::instances(MenuType::Role role) const {
    std::vector<MenuInstance*> found;
    for (const auto& each : instances_) {
        if (each->type().code.role == role) {
            found.push_back(each.get());
        }
    }
    return found;
}

MenuInstance* PluginMenus::instance(std::string_view type) const {
    const auto found =
        std::ranges::find_if(instances_, [type](const auto& each) { return each->type().name == type; });
    return found != instances_.end() ? found->get() : nullptr;
}

void PluginMenus::will_open(MenuRoot root) {
    notify_all("on_menu_will_open", [root](EditorMenuPlugin& plugin) { plugin.on_menu_will_open(root); });
}

bool PluginMenus::is_enabled(const Entry& entry) {
    bool enabled = true;
    if (entry.item->condition) {
        entry.owner->call(concat("the condition of ", quote(entry.item->path)),
                          [&](EditorMenuPlugin&) { enabled = entry.item->condition(); });
    }
    return enabled && entry.owner->works();
}

void PluginMenus::activate(const Entry& entry, std::string_view enumerator) {
    PluginMenuItem& item = *entry.item;
    if (!is_enabled(entry)) {
        return;
    }
    if (item.kind == PluginMenuItem::Kind::command) {
        entry.owner->editor().edit(item.path.substr(item.path.rfind('/') + 1), item.run);
    } else {
        const bool is_toggle = item.kind == PluginMenuItem::Kind::toggle;
        load_value(is_toggle ? Value::boolean(item.value().as_bool() != true) : Value::string(enumerator),
                   *item.type, item.object);
        entry.owner->call("on_menu_did_change",
                          [&](EditorMenuPlugin& plugin) { plugin.on_menu_did_change(item.root, item.path); });
    }
    remember();
    workspace_->changed.notify();  // The change may affect what is drawn.
}

bool PluginMenus::wants_frames() const {
    return std::ranges::any_of(
        instances_, [](const auto& instance) { return instance->works() && instance->type().code.updates; });
}

void PluginMenus::update(float seconds) {
    notify_all("on_editor_update", [seconds](EditorMenuPlugin& plugin) { plugin.on_editor_update(seconds); });
}

}  // namespace tenon
