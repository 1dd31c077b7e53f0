#include "editor/prefabs/prefab_commands.hpp"

#include "authoring/files/new_assets.hpp"
#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/inspector/override_commands.hpp"
#include "authoring/prefabs/roles.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/distortion_question.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <unordered_set>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

bool gives_variant(const Workspace& workspace, std::span<const Entity> tops) {
    return tops.size() == 1 && outermost_instance(workspace, tops.front()) == tops.front();
}

fs::path suggested_file(const Workspace& workspace, std::span<const Entity> tops, const fs::path& folder) {
    std::string name = tops.size() == 1 ? tops.front().name() : "";
    // Use the prefab's name, because the instance's name often ends in a number.
    if (gives_variant(workspace, tops)) {
        name = prefab_title(prefab_role(workspace, tops.front()).prefab);
    }
    return unused_path(folder / concat(file_stem_for(name, "New Prefab"),
                                       gives_variant(workspace, tops) ? " Variant" : "", ".prefab"),
                       false);
}

/// Returns the new instance, or an empty handle after showing an error. `tops` must all be in one scene.
Entity create_prefab(Workspace& workspace, QWidget& parent, std::span<const Entity> tops,
                     const fs::path& file) {
    const Scene scene = tops.front().scene();
    std::vector<Id> ids;
    std::ranges::transform(tops, std::back_inserter(ids), &Entity::id);
    Id instance;
    const Result<> created = workspace.edit_prefabs(
        gives_variant(workspace, tops) ? "Create Variant" : "Create Prefab", scene, [&](PrefabEdit& edit) {
            return edit.create_prefab(ids, file).transform([&](Id id) { instance = id; });
        });
    if (!created) {
        show_error(parent, "The prefab was not created.", created.error());
        return {};
    }
    workspace.files_changed({&file, 1});
    return scene.find(instance);
}

Result<> unpack(Workspace& workspace, const Entity& instance, Unpack depth) {
    return workspace.edit_prefabs("Unpack", instance.scene(),
                                  [&](PrefabEdit& edit) { return edit.unpack(instance.id(), depth); });
}

/// Runs the commands as one undo step. On failure, reverts them and shows the error.
void as_one_step(Workspace& workspace, QWidget& parent, std::string label,
                 const std::function<Result<>()>& commands) {
    workspace.begin_gesture(std::move(label));
    if (const Result<> done = commands()) {
        workspace.end_gesture();
    } else {
        workspace.cancel_gesture();
        show_error(parent, "Nothing was unpacked.", done.error());
    }
}

/// Unpacks instances, by as few levels as possible, until the parts among `entities` are stored in the scene.
Result<> unpack_around(Workspace& workspace, std::span<const Entity> entities) {
    while (const Entity part = first_loose_part(workspace, entities)) {
        if (const Result<> done = unpack(workspace, outermost_instance(workspace, part), Unpack::one_level);
            !done) {
            return done;
        }
    }
    return {};
}

Result<> unpack_and_move(Workspace& workspace, std::span<const Entity> entities, const Location& location) {
    return unpack_around(workspace, entities)
        .and_then([&] { return can_move(workspace, entities, location); })
        .transform([&] { move_entities(workspace, entities, location); });
}

}  // namespace

void create_prefab_from_selection(EditorContext& context, QWidget& parent) {
    Workspace& workspace = context.workspace();
    const std::vector<Entity> asked = context.selection().topmost();
    const std::optional<fs::path> file = choose_file_to_save(
        parent,
        {.title = gives_variant(workspace, asked) ? "Create Variant" : "Create Prefab",
         .start = suggested_file(workspace, asked, folder_or_root(workspace.project().root(), "prefabs")),
         .kind = "Prefabs",
         .extension = "prefab"});
    // The scene may have been reloaded while the dialog was open.
    if (const std::vector<Entity> tops = context.selection().topmost(); file && !tops.empty()) {
        if (const Entity instance = create_prefab(workspace, parent, tops, *file)) {
            context.selection().set(instance);
        }
    }
}

std::vector<std::string> create_prefabs_in(EditorContext& context, QWidget& parent,
                                           std::span<const Entity> entities, const std::string& folder) {
    Workspace& workspace = context.workspace();
    context.finish_typing.notify();
    Selection dragged;
    dragged.set(entities);
    std::vector<std::string> paths;
    for (const Entity& top : dragged.topmost()) {
        const fs::path file = suggested_file(workspace, {&top, 1}, workspace.assets().root() / folder);
        if (!create_prefab(workspace, parent, {&top, 1}, file)) {
            break;
        }
        paths.push_back(file.lexically_relative(workspace.assets().root()).generic_string());
    }
    return paths;
}

std::vector<Entity> selected_instances(Workspace& workspace) {
    std::vector<Entity> instances;
    std::unordered_set<Entity> seen;
    for (const Entity& entity : workspace.selection().entities()) {
        if (const Entity instance = nearest_instance(workspace, entity);
            instance && seen.insert(instance).second) {
            instances.push_back(instance);
        }
    }
    return instances;
}

void unpack_selection(EditorContext& context, QWidget& parent, Unpack depth) {
    Workspace& workspace = context.workspace();
    const std::vector<Entity> instances = selected_instances(workspace);
    as_one_step(workspace, parent, depth == Unpack::completely ? "Unpack Completely" : "Unpack", [&] {
        return for_all(instances, [&](const Entity& instance) {
            // Skip an instance that was already unpacked completely along with an outer one.
            return outermost_instance(workspace, instance) ? unpack(workspace, instance, depth) : Result<>{};
        });
    });
}

void revert_selected_instances(Workspace& workspace) {
    std::vector<ChosenOverrides> chosen;
    for (const Entity& instance : selected_instances(workspace)) {
        chosen.push_back(without_placement_and_orphans(all_overrides(workspace, EntityKey::of(instance))));
    }
    revert_overrides(workspace, chosen);
}

void offer_move_alternatives(EditorContext& context, QWidget& parent, std::span<const Entity> entities,
                             const Location& location) {
    Workspace& workspace = context.workspace();
    const Entity part = first_loose_part(workspace, entities);
    const std::optional<PrefabLevel> level = prefab_placing(workspace, part);
    if (!level) {
        return;
    }
    const Id id = part.id();
    const Answer answer = ask(
        parent,
        {.headline = "“" + to_qt(part.name()) + "” is a part of a prefab instance, and cannot be moved.",
         .details = "Move it in " + to_qt(level->path) +
                    " to change every instance, or unpack this one, which then no longer follows the prefab.",
         .accept = "Open Prefab",
         .alternative = "Unpack and Move"});
    if (answer == Answer::accept) {
        enter_prefab(context, parent, *level, id);
    } else if (answer == Answer::alternative && may_distort(parent, entities, location)) {
        as_one_step(workspace, parent, "Unpack and Move",
                    [&] { return unpack_and_move(workspace, entities, location); });
    }
}

}  // namespace tenon::editor
