// Runs random commands. After each one, the world must equal a freshly loaded world, and undo must restore
// the previous state exactly.
#include "authoring/edits/live_edit.hpp"
#include "authoring/test_stage.hpp"
#include "document/codec.hpp"
#include "world/loading/scene_loading.hpp"

namespace tenon::testing {
namespace {

constexpr std::string_view sound_scene = R"(
    "1": {"name": "A", "order": "a0", "position": [1, 2, 3], "rotation": [0, 30, 0], "kind": {"Ring": {}}, "components": {"Health": {"healer": {"$entity": "3/e/a"}}}},
    "2": {"name": "B", "parent": "1", "scale": [2, 1, -3], "components": {"Life": {"hp": 4}, "Mystery": {"to": {"$entity": "1"}}}},
    "3": {"prefab": {"$asset": "stack.prefab"}, "overrides": {"e/a": {"name": "Top"}, "77": {"name": "orphan"}}},
    "4": {"name": "Added", "parent": "3/e/a", "components": {"Everything": {"single": "bad", "route": [{}]}}},
    "5": {"name": "Lost", "parent": "99"},
    "6": {"name": "Gone", "prefab": {"$asset": "gone.prefab"}})";

constexpr std::string_view tangles = R"(,
    "7": {"name": "Hen", "parent": "8"}, "8": {"name": "Egg", "parent": "7", "components": {"Health": {"healer": {"$name": "A"}}}},
    "3/e": {"name": "Usurper"}, "9": {"parent": 9})";

class Commands {
public:
    Commands(Random& random, LiveWorld& world) : random_(&random), world_(&world) {}

    Result<> operator()(Edit& edit) {
        const std::vector<std::function<Result<>()>> commands{
            [&] {
                return edit.create(json(R"({"name": "New", "components": {"Health": {}}})", Shape::entity),
                                   location());
            },
            [&] { return edit.create(json(R"({"prefab": {"$asset": "stack.prefab"}})"), location()); },
            [&] { return edit.destroy(some()); },
            [&] { return edit.move(some(), location()); },
            [&] { return edit.move(some(), location()); },
            [&] { return edit.duplicate(some()); },
            [&] {
                return edit.copy(some()).and_then(
                    [&](std::string text) { return edit.paste(std::move(text), location()); });
            },
            [&] { return edit.add_component(any(), type(), Value::object()); },
            [&] { return edit.remove_component(any(), type()); },
            [&] { return edit.move_component(any(), type(), random_->below(3)); },
            [&] { return set(edit); },
            [&] { return set(edit); },
            [&] { return set(edit).and_then([&] { return set(edit); }); },
        };
        return random_->pick(commands)();
    }

private:
    Entity any() {
        const std::vector<EntityRecord*> records = world_->graph().all_records();
        return records.empty() ? Entity{} : random_->pick(records)->handle();
    }

    std::vector<Entity> some() { return random_->one_in(3) ? std::vector{any(), any()} : std::vector{any()}; }
    const char* type() { return random_->pick(std::array{"Health", "Everything", "Mystery", "EagerProbe"}); }

    Location location() {
        const Entity neighbour = any();
        return random_->one_in(2) ? Location{.scene = world_->scenes()[0], .parent = neighbour}
                                  : Location{.scene = world_->scenes()[0],
                                             .parent = neighbour.parent(),
                                             .before = neighbour};
    }

    Result<> set(Edit& edit) {
        const Value small = Value::number(static_cast<std::int64_t>(random_->below(7)) - 2);
        const auto [path, value] = random_->pick(std::vector<FieldEdit>{
            {{"name"}, Value::string(random_->text())},
            {{"active"}, Value::boolean(random_->one_in(2))},
            {{random_->pick(std::array{"position", "rotation", "scale"}), "1"}, small},
            {{"kind", "Ring", "radius"}, small},
            {{"components", "Health", "points"}, small},
            {{"components", "Health", "healer"}, encode_entity_ref(spell_id(any().id()))},
            {{"components", "Everything", "home", "wait"}, small},
            {{"components", "Everything", "route", "0", "place", "2"}, small},
            {{"components", "Mystery", "anything"}, random_->value()},
        });
        return edit.set(any(), path, random_->one_in(5) ? Value{} : value);
    }

    Random* random_;
    LiveWorld* world_;
};

struct RandomEdits : ::testing::TestWithParam<std::uint64_t>, TestStage {
    RandomEdits() {
        prefab(
            "crate",
            R"("root": {"name": "Crate", "components": {"Health": {"healer": {"$entity": "a"}}}}, "a": {"name": "Lid", "parent": "root", "order": "a0",
            "components": {"Everything": {"home": {"wait": 2}}}}, "b": {"name": "Hinge", "parent": "a"})");
        prefab(
            "stack",
            R"("root": {"name": "Stack", "position": [0, 1, 0]}, "e": {"parent": "root", "prefab": {"$asset": "crate.prefab"}})");
    }
};

TEST_P(RandomEdits, TheWorldEqualsAFreshLoadAndUndoRestoresTheBytes) {
    for (std::uint64_t seed = GetParam(); seed < GetParam() + 30; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random{seed};
        open(std::string{sound_scene}.append(seed % 3 == 0 ? tangles : ""));
        std::vector<std::string> texts{text()};
        for (int step = 0; step < 60; ++step) {
            if (random.one_in(5)) {
                random.one_in(3) ? stage.redo() : stage.undo();
            } else if (const std::size_t done = stage.history().done();
                       stage.edit("Random", Commands{random, stage.world()}) &&
                       stage.history().done() > done) {
                texts.resize(done + 1);
                texts.push_back(text());
            }
            ASSERT_EQ(text(), texts[stage.history().done()]) << "step " << step;
            ASSERT_EQ(to_json(dump_world(stage.world())), to_json(fresh_dump())) << "step " << step;
        }
        ASSERT_GT(texts.size(), 5);
        while (stage.history().done() > 0) {
            stage.undo();
            ASSERT_EQ(text(), texts[stage.history().done()]);
        }
        ASSERT_EQ(dump_world(stage.world()), fresh_dump());
        ASSERT_FALSE(scene->modified());
        stage.close(*scene);
    }
    EXPECT_EQ(log.text(), "");
}

TEST_P(RandomEdits, DuringPlayTheyChangeTheWorldAndNoDocument) {
    Random random{GetParam()};
    open(sound_scene);
    const std::string before = text();
    Game game{test_registry(), assets, models, log};
    game.start();
    load_scene(game.world(), scene->resolved());
    int succeeded = 0;
    for (int step = 0; step < 200; ++step) {
        LiveEdit edit{game};
        succeeded += Commands{random, game.world()}(edit) ? 1 : 0;
        game.step();
    }
    EXPECT_GT(succeeded, 50);
    EXPECT_NE(dump_world(game.world()), dump_world(stage.world()));
    EXPECT_EQ(text(), before);
    EXPECT_EQ(dump_world(stage.world()), fresh_dump());
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEdits, ::testing::Values(0, 100, 200, 300));

}  // namespace
}  // namespace tenon::testing
