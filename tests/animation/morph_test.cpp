// Each test runs twice: on a model that is drawn as a whole, and on a model that is placed as a prefab.
#include "render/view/picking.hpp"
#include "support/models/gltf_builder.hpp"
#include "support/scripted_game.hpp"

#include <tenon/components/animator.hpp>
#include <tenon/components/mesh_renderer.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

class Morphing : public ::testing::TestWithParam<bool>, public ScriptedGame {
protected:
    Morphing() {
        write_morphing_triangle(folder, "head");
        assets.refresh();
        if (GetParam()) {
            root = game.world().spawn({.path = "head.gltf"});
        } else {
            root = game.world().create("Face");
            root.add<MeshRenderer>()->mesh = {.model = {.path = "head.gltf"}};
            root.add<Animator>();
        }
    }

    MeshRenderer& face() { return *game.world().find("Face").get<MeshRenderer>(); }
    Vec3 size() { return world_bounds(root, models).max; }

    Entity root;
};

INSTANTIATE_TEST_SUITE_P(, Morphing, ::testing::Bool(),
                         [](const auto& each) { return each.param ? "AsPrefab" : "Whole"; });

TEST_P(Morphing, CodeSetsAWeightAndHandsItBack) {
    EXPECT_THAT(face().morph_targets(), ::testing::ElementsAre("wide", "tall"));
    EXPECT_TRUE(near(size(), {1, 3, 0}));
    const Ray past_the_corner{.origin = {2, 0.1F, 1}, .direction = {0, 0, -1}};
    EXPECT_FALSE(pick(game.world(), models, past_the_corner));

    EXPECT_TRUE(face().set_morph_weight("wide", 1));
    EXPECT_TRUE(near(size(), {3, 3, 0}));
    EXPECT_TRUE(pick(game.world(), models, past_the_corner));
    face().reset_morph_weight("wide");
    EXPECT_TRUE(near(size(), {1, 3, 0}));

    EXPECT_FALSE(face().set_morph_weight("wise", 1));
    EXPECT_THAT(log.text(),
                ::testing::HasSubstr("there is no morph target 'wise'; the targets are wide, tall"));
}

TEST_P(Morphing, AClipAnimatesTheWeightsThatCodeHasNotSet) {
    root.get<Animator>()->play("widen", {.loop = false});
    run(0.5F);
    EXPECT_TRUE(near(size(), {2, 1, 0}));
    face().set_morph_weight("tall", 1);
    run(0.25F);
    EXPECT_TRUE(near({face().morph_weight("wide"), face().morph_weight("tall"), 0}, {0.75, 1, 0}));

    face().reset_morph_weight("tall");
    root.get<Animator>()->speed = 0;
    root.get<Animator>()->stop(1);
    run(0.5F);
    EXPECT_TRUE(near({face().morph_weight("wide"), face().morph_weight("tall"), 0}, {0.375, 0.25, 0}));
}

TEST_P(Morphing, LuaSetsAndReadsWeights) {
    EXPECT_EQ(run_lua(R"(local face, animation = tenon.world.find("Face"), tenon.animation
        animation.set_morph_weight(face, "tall", 0.25)
        print(animation.morph_weight(face, "tall"), table.concat(animation.morph_targets(face), " "))
        animation.set_morph_weight(face, "tall", nil)
        print(animation.morph_weight(face, "tall")))"),
              "0.25\twide tall\n0.5");
}

}  // namespace
}  // namespace tenon::testing
