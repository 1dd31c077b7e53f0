#include "editor/assets/asset_commands.hpp"

#include "authoring/hierarchy/blueprints.hpp"
#include "authoring/hierarchy/entity_commands.hpp"
#include "editor/assets/asset_browser.hpp"
#include "editor/context/desktop.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/context/viewpoint.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/documents/scene_closing.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/plain_text.hpp"
#include "editor/widgets/scene_title.hpp"

#include <tenon/text.hpp>

#include <map>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

/// Listing more usages would make the dialog taller than a small screen.
constexpr qsizetype most_usages_named = 10;

bool lies_within_any(const fs::path& file, std::span<const fs::path> places) {
    return std::ranges::any_of(places, [&](const fs::path& place) { return lies_within(file, place); });
}

/// Returns one line for each file that uses `files`. Usages inside `files` are left out, because they are
/// deleted too.
QStringList usages_from_outside(Workspace& workspace, std::span<const fs::path> files) {
    std::map<QString, QStringList> places;
    for (const fs::path& file : files) {
        for (const Usage& usage : find_usages(workspace, file)) {
            if (!lies_within_any(usage.place.file, files)) {
                places[usage_file_name(usage, workspace)] += to_qt(usage.place.message);
            }
        }
    }
    QStringList lines;
    for (const auto& [user, found] : places) {
        lines +=
            "•  " + user +
            (found.size() == 1 ? ": " + found.front() : ", in " + QString::number(found.size()) + " places");
    }
    return lines;
}

}  // namespace

void open_asset(EditorContext& context, AssetBrowser& browser, const AssetItem& item) {
    const fs::path file = context.workspace().assets().root() / item.path;
    if (item.is_folder) {
        browser.open_folder(item.path);
    } else if (item.category == AssetCategory::scene) {
        open_scene_asset(context, browser, file, OpenMode::replace);
    } else if (item.category == AssetCategory::prefab) {
        open_prefab_asset(context, browser, file);
    } else if (is_data(item.category)) {
        browser.inspect();
    } else {
        open_on_desktop(context, browser, file);
    }
}

OpenScene* open_scene_asset(EditorContext& context, QWidget& parent, const fs::path& file, OpenMode mode) {
    Workspace& workspace = context.workspace();
    const bool is_open = workspace.stages().scene_stage().find(file) != nullptr;
    if (is_open || mode == OpenMode::beside ? !leave_prefabs(context, parent)
                                            : !may_close_scenes(context, parent)) {
        return nullptr;
    }
    if (!is_open) {
        if (const Result<> opened = workspace.documents().open_scene(file, mode); !opened) {
            report_error(context.log(), parent, "The scene cannot be opened.", opened.error());
        }
    }
    return workspace.stages().scene_stage().find(file);
}

void place_as_prefab(EditorContext& context, const std::string& model) {
    Workspace& workspace = context.workspace();
    if (const Result<Value> fields = fields_placing(workspace.assets(), model, Placing::as_prefab);
        context.log().succeeded(fields)) {
        create_entities(workspace, std::array{placed_in_view(context, *fields)},
                        {.scene = context.active_scene().get()});
    }
}

void set_start_scene(EditorContext& context, QWidget& parent, const std::string& path) {
    Project& project = context.workspace().project();
    const Result<> saved = context.workspace().assets().reference_to(path).and_then(
        [&](const AssetRef& scene) { return project.save_start_scene(scene); });
    if (saved) {
        context.log().info(concat("the game now starts with ", quote(path)));
    } else {
        report_error(context.log(), parent, "The start scene was not changed.", saved.error());
    }
}

QString usage_file_name(const Usage& usage, Workspace& workspace) {
    if (usage.place.file.empty()) {
        return "Untitled";
    }
    return to_qt(workspace.assets().index().relative(usage.place.file).value_or(usage.place.file));
}

bool may_delete(Workspace& workspace, QWidget& parent, std::span<const AssetItem> items) {
    std::vector<fs::path> files;
    for (const AssetItem& item : items) {
        files.push_back(workspace.assets().root() / item.path);
    }
    const QStringList usages = usages_from_outside(workspace, files);
    QStringList details{usages.isEmpty() ? "No scene, prefab or model refers to it." : "It is used by:"};
    details += usages.mid(0, most_usages_named);
    if (usages.size() > most_usages_named) {
        details +=
            "and " + QString::number(usages.size() - most_usages_named) + " more, which Find Usages lists.";
    }
    for (const OpenScene* scene : workspace.stages().open_documents()) {
        if (lies_within_any(scene->file(), files)) {
            details += "\n" + quoted_title(*scene) + " stays open. Saving it will recreate its file.";
        }
    }
    const QString what = items.size() > 1 ? "these " + QString::number(items.size()) + " items"
                                          : "“" + items.front().name() + "”" +
                                                (items.front().is_folder ? " and its contents" : "");
    return ask(parent, {.headline = "Move " + what + " to the trash?",
                        .details = details.join('\n'),
                        .accept = "Move to Trash",
                        .destructive = !usages.isEmpty()}) == Answer::accept;
}

}  // namespace tenon::editor
