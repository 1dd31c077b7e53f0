// A stage with one scene open, in a scratch project.
#pragma once

#include "assets/models/model_cache.hpp"
#include "authoring/stage.hpp"
#include "support/types/sample_types.hpp"
#include "support/values.hpp"
#include "world/dump.hpp"
#include "world/loading/scene_loading.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {

struct TestStage : TestFiles {
    OpenScene& open(std::string_view entities, std::string_view name = "test.scene") {
        const std::filesystem::path file =
            folder.write(name, must(Document::parse(scene_text(entities))).text());
        assets.refresh();
        scene = &stage.add(must(OpenScene::read(stage.world(), file)));
        return *scene;
    }

    Entity operator[](std::string_view name) { return stage.world().find(name); }
    [[nodiscard]] Location top() const { return {.scene = scene->live()}; }
    [[nodiscard]] std::string text() const { return scene->document()->text(); }
    Value stored(std::string_view name) { return scene->document()->find((*this)[name].id())->fields; }

    /// Calls a method of Edit as one undo step.
    template <class Method, class... Arguments>
    Result<> attempt(Method method, Arguments&&... arguments) {
        return stage.edit("Test", [&](Edit& edit) {
            return std::invoke(method, edit, std::forward<Arguments>(arguments)...);
        });
    }

    void set(std::string_view name, FieldPath path, std::string_view value) {
        must(attempt(&Edit::set, (*this)[name], std::move(path), value.empty() ? Value{} : json(value)));
    }

    std::vector<Entity> all(std::initializer_list<std::string_view> names) {
        return {std::from_range,
                std::views::transform(names, [this](std::string_view name) { return (*this)[name]; })};
    }

    /// Loads the scene's text into a new world, and returns that world's dump.
    Value fresh_dump() {
        Log ignored;
        LiveWorld fresh{stage.world().shared_registry(), assets, ignored, 1};
        load_scene(fresh,
                   must(ResolvedScene::resolve(std::make_shared<Document>(must(Document::parse(text()))),
                                               assets, &fresh.registry().schema())));
        return dump_world(fresh);
    }

    RecordingLog log;
    ModelCache models{assets, log};
    Selection selection;
    Stage stage{test_registry(), assets, models, log, selection, IdSource{7}};
    OpenScene* scene = nullptr;
};

}  // namespace tenon::testing
