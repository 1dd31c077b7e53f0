#include "runtime/replay/recorded_events.hpp"

#include "assets/models/model_cache.hpp"
#include "world/loading/edit_commands.hpp"
#include "world/loading/placed_models.hpp"

#include <tenon/content.hpp>

namespace tenon {
namespace {

Value describe_commands(std::string_view name, std::vector<Value> commands) {
    return make_object({{"do", Value::string(name)}, {"commands", Value::array(commands)}});
}

void run_commands(LiveWorld& world, const Value& description) {
    for (const Value& command : description["commands"].items()) {
        std::ignore = run_edit_command(world, command);  // An earlier one may have destroyed its entity.
    }
}

}  // namespace

EventKind kind_of(const RecordedEvent& event) {
    const std::string_view name = event.description["do"].text();
    return name == "code" || name == "action" ? EventKind::code_run
           : name == "scenes"                 ? EventKind::scene_change
           : name == "reload"                 ? EventKind::reload
           : name == "assets"                 ? EventKind::asset_change
                                              : EventKind::edit;
}

RecordedEvent code_run_event(std::vector<Value> commands, std::function<bool(LiveWorld&)> repeat) {
    RecordedEvent event{.description = describe_commands("code", std::move(commands))};
    if (repeat) {
        event.repeat = [description = event.description, repeat = std::move(repeat)](LiveWorld& world) {
            if (!repeat(world)) {
                run_commands(world, description);
            }
        };
    }
    return event;
}

RecordedEvent scene_change_event(std::vector<Value> commands) {
    return {.description = describe_commands("scenes", std::move(commands))};
}

RecordedEvent reload_event(std::shared_ptr<const Registry> registry, std::string_view code_hash) {
    return {.description = make_object({{"do", Value::string("reload")}, {"code", Value::string(code_hash)}}),
            .repeat = [registry = std::move(registry)](LiveWorld& world) { world.set_registry(registry); }};
}

RecordedEvent asset_change_event(std::span<const std::string> paths, bool evicts,
                                 std::vector<AssetLibrary::ModelChange> placed_models) {
    std::vector<Value> files{std::from_range, std::views::transform(paths, &Value::string)};
    return {.description = make_object({{"do", Value::string("assets")}, {"files", Value::array(files)}}),
            .repeat = [evicts, placed_models = std::move(placed_models)](LiveWorld& world) {
                world.assets().count_change();
                if (evicts) {
                    required_service<ModelCache>(world).count_change();
                }
                for (const auto& [before, after] : placed_models) {
                    world.emit(PlacedModelWillChange{});
                    follow_model_change(world, *before, *after);
                }
            }};
}

Result<> run_event(LiveWorld& world, const RecordedEvent& event) {
    if (event.repeat) {
        event.repeat(world);
    } else if (kind_of(event) == EventKind::reload) {
        return fail("the code was reloaded, and a recording holds no code");
    } else if (kind_of(event) == EventKind::asset_change) {
        return fail("assets were changed, and a recording holds no assets");
    } else if (event.description["commands"]) {
        run_commands(world, event.description);
    } else {
        return run_edit_command(world, event.description);
    }
    return {};
}

}  // namespace tenon
