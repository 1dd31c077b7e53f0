#include "support/test_world.hpp"

#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {

std::shared_ptr<const Registry> test_registry() {
    static const auto shared = [] {
        auto registry = std::make_shared<Registry>();
        for (const Diagnostic& problem : registry->add({.registrations = Registration::latest})) {
            throw std::logic_error{to_string(problem)};
        }
        return registry;
    }();
    return shared;
}

std::string scene_text(std::string_view entities) {
    return concat(R"({"tenon": 1, "entities": {)", '\n', entities, "\n}}\n");
}

TestWorld::TestWorld(std::shared_ptr<const Registry> registry) : world(std::move(registry), assets, log, 1) {}

Scene TestWorld::load(std::string_view entities, std::string_view name) {
    const std::filesystem::path file = folder.write(name, scene_text(entities));
    assets.refresh();
    return must(load_scene_file(world, file));
}

void TestWorld::run_frames(int count) {
    constexpr float step = 1.0F / 60;
    for (int frame = 0; frame < count; ++frame) {
        world.begin_frame(step, step);
        for (const FramePhase phase :
             {FramePhase::fixed_update, FramePhase::update, FramePhase::late_update}) {
            world.run(phase, step);
        }
        world.end_frame();
    }
}

}  // namespace tenon::testing
