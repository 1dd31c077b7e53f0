#include "world/live_world.hpp"

#include "world/calls/callback_thread.hpp"
#include "world/scheduling/scheduler.hpp"
#include "world/systems/hot_reload.hpp"
#include "world/types/scene_serial.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {

LiveWorld::LiveWorld(std::shared_ptr<const Registry> registry, AssetLibrary& assets, Log& log,
                     std::uint64_t seed)
    : assets_(&assets), log_(&log), random_(~seed), input_(&log), graph_(*this, registry->subclasses(), seed),
      scheduler_(std::make_unique<Scheduler>(graph_, store_, changes_, calls_)) {
    assets.use_types(registry->asset_types());
    store_.use(std::move(registry));
}

LiveWorld::~LiveWorld() {
    clear();
}

void LiveWorld::set_time_scale(float scale) {
    clock_.time_scale = std::fmin(std::fmax(scale, 0.0F), 100.0F);
}

void LiveWorld::set_fixed_step_seconds(double seconds) {
    clock_.fixed_step_seconds = std::fmin(std::fmax(seconds, 0.001), 1.0);
}

Entity LiveWorld::create(std::string_view name, Entity parent) {
    refuse_in_parallel_body("create");
    return hierarchy_.create_under(graph_.parent_for_new(parent, playing()), name);
}

Entity LiveWorld::instantiate(std::string_view kind, std::string_view name, Entity parent) {
    refuse_in_parallel_body("instantiate");
    const RegisteredType* type = registry().find(kind);
    if (type == nullptr || !type->code.is_kind) {
        const std::vector<KindInfo> known = kinds();
        const std::vector<std::string_view> names{std::from_range,
                                                  std::views::transform(known, &KindInfo::name)};
        log_->error(concat("cannot instantiate ", quote(kind), ": it is not registered with TENON_KIND",
                           did_you_mean(kind, names)));
        return {};
    }
    const Entity entity = create(name.empty() ? type->schema->display_name : name, parent);
    if (EntityRecord* record = EntityRecord::of(entity)) {
        components_.add_from_code(*record, *type);
    }
    return entity;
}

std::vector<KindInfo> LiveWorld::kinds() const {
    std::vector<KindInfo> kinds;
    for (const auto& [name, type] : registry().schema().types()) {
        if (type.is_kind) {
            kinds.push_back(
                {.name = name, .display_name = type.display_name, .icon = type.icon, .shelf = type.shelf});
        }
    }
    return kinds;
}

void LiveWorld::emit_any(const AnyEvent& event) {
    refuse_in_parallel_body("emit");
    scheduler_->listeners().deliver(event, nullptr);
    lifecycle_.start_pending();
}

Scene LiveWorld::scene_with_serial(std::uint64_t serial) {
    return SceneSerial::sibling(SceneGraph::handle(*graph_.system_host().scene),
                                static_cast<std::uint32_t>(serial));
}

void LiveWorld::start() {
    clock_.playing = true;
    clock_.initial_step_seconds = clock_.fixed_step_seconds;
    for (EntityRecord* record : graph_.all_records()) {
        if (!record->slots.empty()) {
            lifecycle_.queue_start(record->handle());
        }
    }
    lifecycle_.start_pending();
}

void LiveWorld::clear() {
    clear_if([](const SystemInstance& /*system*/) { return true; });
    clock_.playing = false;
}

void LiveWorld::clear_for_saved_game() {
    clear_if([](const SystemInstance& system) { return !system.type->type.schema->not_saved; });
    systems_.allow_starts();
}

void LiveWorld::clear_if(bool (*is_leaving)(const SystemInstance&)) {
    systems_.stop_if(is_leaving);
    unload_scenes();
    for (const bool built_in : {false, true}) {
        systems_.remove_if([=](const SystemInstance& system) {
            return system.type->type.built_in == built_in && is_leaving(system);
        });
        unload_scenes();  // on_detach may have created entities.
    }
}

void LiveWorld::unload_scenes() {
    // Repeat, because on_stop may create more scenes.
    for (std::vector<Scene> loaded = scenes(); !loaded.empty(); loaded = scenes()) {
        std::ranges::for_each(loaded, &Scene::unload);
        hierarchy_.collect();
    }
    hierarchy_.collect();
}

void LiveWorld::begin_frame(float seconds, float real_seconds) {
    clock_.time += clock_.frame_seconds = seconds;
    clock_.real_time += clock_.real_frame_seconds = real_seconds;
    debug_.age(seconds);
    systems_.start_first();
    lifecycle_.start_pending();
}

void LiveWorld::run(FramePhase phase, float seconds) {
    if (phase != FramePhase::fixed_update) {
        systems_.run(phase, seconds);
        return;
    }
    input_.begin_fixed_step();
    scheduler_->advance_fixed_step(seconds);
    lifecycle_.start_pending();
    systems_.run(phase, seconds);
    input_.end_fixed_step();
}

void LiveWorld::run_timers(float seconds) {
    const TimedZone zone{"Timers, tweens and tasks"};
    scheduler_->advance(seconds, clock_.real_frame_seconds);
    lifecycle_.start_pending();
}

void LiveWorld::end_frame() {
    ++clock_.frame;
    scheduler_->end_frame();
    input_.end_frame();
    hierarchy_.collect();
}

bool LiveWorld::has_updates() const {
    return scheduler_->needs_frames() || systems_.any_running() ||
           std::ranges::any_of(store_.lists(), [](const auto& list) { return !list.empty(); });
}

void LiveWorld::set_registry(std::shared_ptr<const Registry> registry) {
    hot_reload({*assets_, graph_, store_, calls_, *scheduler_, lifecycle_, components_, hierarchy_, systems_,
                playing()},
               std::move(registry));
}

}  // namespace tenon
