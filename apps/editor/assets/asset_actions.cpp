#include "editor/assets/asset_actions.hpp"

#include "authoring/assets/asset_values.hpp"
#include "authoring/files/new_assets.hpp"
#include "editor/assets/asset_browser.hpp"
#include "editor/assets/asset_commands.hpp"
#include "editor/assets/file_commands.hpp"
#include "editor/assets/usage_list.hpp"
#include "editor/context/desktop.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QApplication>
#include <QClipboard>

namespace tenon::editor {
namespace {

class AssetActions final : public QObject {
public:
    AssetActions(EditorContext& context, AssetBrowser& browser, FileCommands& commands, UsageList& usages)
        : QObject(&browser), context_(&context), browser_(&browser), commands_(&commands), usages_(&usages) {
        add_create_actions();
        add_open_actions();
        add_edit_actions();
        add_locate_actions();
        add_history_actions();
    }

private:
    [[nodiscard]] Workspace& workspace() const { return context_->workspace(); }
    [[nodiscard]] std::filesystem::path file_of(const AssetItem& item) const {
        return workspace().assets().root() / item.path;
    }
    [[nodiscard]] AssetItem only() const { return browser_->selected().front(); }
    [[nodiscard]] bool has_one() const { return browser_->selected().size() == 1; }
    [[nodiscard]] bool has_one(const AssetCategory& category) const {
        return has_one() && only().category == category;
    }

    [[nodiscard]] bool has_one_data_asset() const { return has_one() && is_data(only().category); }

    void add(ActionSettings settings) {
        settings.menu = settings.menu.isEmpty() ? "Assets" : "Assets/" + settings.menu;
        settings.scope = browser_;
        context_->actions().add(std::move(settings));
    }

    void add_create_actions() {
        const auto add_creation = [this](std::string id, QString text, std::string icon, std::string name) {
            add({.id = std::move(id),
                 .text = std::move(text),
                 .icon = std::move(icon),
                 .menu = "Create",
                 .group = 10,
                 .run = [this, name = std::move(name)] { commands_->create(name); }});
        };
        add_creation("assets.create_folder", "Folder", "folder", "New Folder");
        add_creation("assets.create_scene", "Scene", "map", "New Scene.scene");
        add_creation("assets.create_prefab", "Prefab", "cube", "New Prefab.prefab");
        add({.id = "assets.create_variant",
             .text = "Prefab Variant",
             .icon = "cubes",
             .menu = "Create",
             .group = 10,
             .run = [this] { commands_->create_variant(only().path); },
             .enabled =
                 [this] {
                     return has_one(AssetCategory::prefab) || has_one(AssetCategory::model) ||
                            has_one_data_asset();
                 },
             .current_text =
                 [this] { return QString{has_one_data_asset() ? "Variant" : "Prefab Variant"}; }});
        add_creation("assets.create_render_texture", "Render Texture", "tv", "New Render Texture.png");
        add_shader_actions();
        add_data_actions();
    }

    void add_shader_actions() {
        for (const std::string_view name : shader_templates) {
            add({.id = concat("assets.create_shader.", name),
                 .text = to_qt(spelled_out(name)) + " Shader",
                 .icon = "wand-magic-sparkles",
                 .menu = "Create",
                 .group = 11,
                 .run = [this, name] { commands_->create_shader(name); }});
        }
        add({.id = "assets.create_shader_material",
             .text = "Material from Shader",
             .icon = "circle-half-stroke",
             .menu = "Create",
             .group = 11,
             .run = [this] { commands_->create_material(only().path); },
             .enabled = [this] { return has_one(AssetCategory::shader); }});
    }

    /// Adds a Create action for each data asset type. The actions are replaced when the project's code
    /// changes.
    void add_data_actions() {
        constexpr std::string_view prefix = "assets.create_data.";
        std::vector<ActionSettings> actions;
        for (const AssetType& type : workspace().assets().types().all()) {
            if (is_data(type.category)) {
                actions.push_back(
                    {.id = concat(prefix, type.is_built_in() ? "tenon." : "", type.category.name()),
                     .text = to_qt(type.display_name),
                     .icon = type.icon,
                     .menu = "Assets/Create",
                     .group = 10,
                     .scope = browser_,
                     .run = [this, category = type.category] { commands_->create_data(category); }});
            }
        }
        context_->actions().replace(prefix, std::move(actions));
    }

    void add_open_actions() {
        add({.id = "assets.open",
             .text = "Open",
             .icon = "folder-open",
             .group = 20,
             .run = [this] { open_asset(*context_, *browser_, only()); },
             .enabled = [this] { return has_one(); }});
        add({.id = "assets.open_beside",
             .text = "Open Beside",
             .group = 20,
             .run = [this] { open_scene_asset(*context_, *browser_, file_of(only()), OpenMode::beside); },
             .enabled =
                 [this] {
                     return has_one(AssetCategory::scene) &&
                            workspace().stages().find_document(file_of(only())) == nullptr;
                 }});
        add({.id = "assets.place_as_prefab",
             .text = "Place as Prefab",
             .icon = "sitemap",
             .group = 20,
             .tooltip = "Places the model with one entity for each node. You can also hold Alt while "
                        "dropping it in the Scene view.",
             .run = [this] { place_as_prefab(*context_, only().path); },
             .enabled = [this] { return has_one(AssetCategory::model); }});
        add({.id = "assets.import_defaults",
             .text = "Import Defaults of This Folder",
             .icon = "sliders",
             .group = 20,
             .tooltip = "The import settings that new models and textures in the open folder start with.",
             .run = [this] {
                 context_->selection().show_assets({import_defaults_of(browser_->folder())});
                 context_->show_panel("inspector");
             }});
        add({.id = "assets.set_start_scene",
             .text = "Set as Start Scene",
             .icon = "flag",
             .group = 20,
             .run = [this] { set_start_scene(*context_, *browser_, only().path); },
             .enabled =
                 [this] {
                     const Project& project = workspace().project();
                     return has_one(AssetCategory::scene) && !project.is_stand_in() &&
                            workspace().assets().locate(project.start_scene()) != file_of(only());
                 }});
    }

    void add_edit_actions() {
        add({.id = "assets.rename",
             .text = "Rename",
             .icon = "pen",
             .shortcuts = {"F2"},
             .group = 30,
             .run = [this] { commands_->begin_rename(); },
             .enabled = [this] { return has_one(); }});
        add({.id = "assets.duplicate",
             .text = "Duplicate",
             .icon = "clone",
             .shortcuts = {"Ctrl+D"},
             .group = 30,
             .run = [this] { commands_->duplicate(); },
             .enabled = [this] { return !browser_->selected().empty(); }});
        add({.id = "assets.delete",
             .text = "Delete…",
             .icon = "trash",
             .shortcuts = {"Del", "Shift+Del"},
             .group = 30,
             .run = [this] { commands_->remove(); },
             .enabled = [this] { return !browser_->selected().empty(); }});
    }

    void add_locate_actions() {
        add({.id = "assets.find_usages",
             .text = "Find Usages",
             .icon = "link",
             .group = 40,
             .run =
                 [this] {
                     browser_->bring_to_front();
                     usages_->find(only().path);
                 },
             .enabled = [this] { return has_one(); }});
        add({.id = "assets.show_in_file_manager",
             .text = "Show in File Manager",
             .icon = "arrow-up-right-from-square",
             .group = 40,
             .run = [this] {
                 const AssetItem here{.path = browser_->folder(), .is_folder = true};
                 const AssetItem item = has_one() ? only() : here;
                 open_on_desktop(*context_, *browser_,
                                 item.is_folder ? file_of(item) : file_of(item).parent_path());
             }});
        add({.id = "assets.copy_path",
             .text = "Copy Path",
             .icon = "copy",
             .shortcuts = {"Ctrl+C"},
             .group = 40,
             .run =
                 [this] {
                     QStringList lines;
                     std::ranges::transform(browser_->selected_paths(), std::back_inserter(lines), &to_qt);
                     QApplication::clipboard()->setText(lines.join('\n'));
                 },
             .enabled = [this] { return !browser_->selected().empty(); }});
    }

    void add_history_actions() {
        const auto naming = [](const QString& verb, const std::string& step) {
            return verb + " " + (step.empty() ? "File Change" : to_qt(step));
        };
        add({.id = "assets.undo",
             .text = "Undo File Change",
             .icon = "arrow-rotate-left",
             .group = 50,
             .run = [this] { commands_->undo(); },
             .enabled = [this] { return !commands_->files().next_undo().empty(); },
             .current_text = [this, naming] { return naming("Undo", commands_->files().next_undo()); }});
        add({.id = "assets.redo",
             .text = "Redo File Change",
             .icon = "arrow-rotate-right",
             .group = 50,
             .run = [this] { commands_->redo(); },
             .enabled = [this] { return !commands_->files().next_redo().empty(); },
             .current_text = [this, naming] { return naming("Redo", commands_->files().next_redo()); }});
    }

    EditorContext* context_;
    AssetBrowser* browser_;
    FileCommands* commands_;
    UsageList* usages_;
    Connection new_types_ = workspace().code().types_changed.connect([this] { add_data_actions(); });
};

}  // namespace

void add_asset_actions(EditorContext& context, AssetBrowser& browser, FileCommands& commands,
                       UsageList& usages) {
    new AssetActions{context, browser, commands, usages};
}

}  // namespace tenon::editor
