#include "runtime/replay/recorded_events.hpp"

#include "assets/models/model_cache.hpp"
#include "runtime/game.hpp"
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
        event.repeat = [description = event.description, repeat = std::move(repeat)](Game& game) {
            if (!repeat(game.world())) {
                run_commands(game.world(), description);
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
            .repeat = [registry = std::move(registry)](Game& game) { game.world().set_registry(registry); }};
}

RecordedEvent asset_change_event(std::span<const std::string> paths, bool evicts,
                                 std::vector<AssetLibrary::ModelChange> placed_models) {
    std::vector<Value> files{std::from_range, std::views::transform(paths, &Value::string)};
    return {.description = make_object({{"do", Value::string("assets")}, {"files", Value::array(files)}}),
            .repeat = [evicts, placed_models = std::move(placed_models)](Game& game) {
                LiveWorld& world = game.world();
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

Result<> run_event(Game& game, const RecordedEvent& event) {
    if (event.repeat) {
        event.repeat(game);
    } else if (kind_of(event) == EventKind::reload) {
        return fail("the code was reloaded, and a recording holds no code");
    } else if (kind_of(event) == EventKind::asset_change) {
        return fail("assets were changed, and a recording holds no assets");
    } else if (event.description["commands"]) {
        run_commands(game.world(), event.description);
    } else {
        return run_edit_command(game.world(), event.description);
    }
    return {};
}

}  // namespace tenon
