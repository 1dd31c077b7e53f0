#include "render/frame/draw_list.hpp"
#include "render/stage.hpp"

namespace tenon::testing {
namespace {

class DrawLists : public RenderStage {
protected:
    const DrawList& build() {
        list_.build({world, models, options_}, {.view = view_from({0, 0, 20})}, shadows_);
        return list_;
    }

    DrawStatistics count() {
        DrawStatistics statistics;
        build().count(statistics);
        return statistics;
    }

private:
    DrawOptions options_;
    PointShadowCache shadows_;
    DrawList list_;
};

TEST_F(DrawLists, EqualMeshesShareADrawWhateverTheirColour) {
    for (int index = 0; index < 500; ++index) {
        shape(index % 2 == 0 ? Primitive::cube : Primitive::plane).color.r = static_cast<float>(index) / 500;
    }
    const DrawStatistics drawn = count();
    EXPECT_EQ(drawn.draw_calls, 2U);
    EXPECT_EQ(drawn.instances, 500U);
    EXPECT_EQ(drawn.triangles, 250U * (12 + 2));
    EXPECT_EQ(build().sun_passes.at(0).casters.size(), 2U);
}

TEST_F(DrawLists, OnlyWhatReachesIntoTheViewIsDrawn) {
    shape(Primitive::cube, {.position = {0, 0, 25}});
    shape(Primitive::cube, {.position = {50, 0, 0}});
    shape(Primitive::cube, {.position = {0, 0, -2000}});
    shape(Primitive::cube, {.position = {std::nanf(""), 0, 0}});
    shape(Primitive::none);
    shape(Primitive::cube, {.position = {50, 0, 0}, .scale = {90, 1, 1}});
    EXPECT_EQ(count().instances, 1U);
}

TEST_F(DrawLists, TheBrightestDirectionalLightIsTheSun) {
    light(LightType::directional).intensity = 0.25F;
    light(LightType::point).intensity = 50;
    light(LightType::directional).intensity = 2;
    const SceneLights lights = gather_lights(world, {});
    EXPECT_EQ(lights.sun.color, Vec3{2});
    EXPECT_EQ(lights.others.size(), 2U);
}

TEST_F(DrawLists, TheShadowMapMovesByWholeTexelsSoThatEdgesHoldStill) {
    const Bounds all{.min = {-500, -1, -500}, .max = {500, 3, 500}};
    const auto texel_of_origin = [&](const Vec3& camera) {
        const std::vector<Cascade> cascades =
            fit_cascades({.world_to_sun = world_to_light(Vec3{0}, glm::normalize(Vec3{1, -2, 1})),
                          .casters = all,
                          .receivers = all,
                          .distance = 80},
                         view_from(camera), {});
        return Vec2{cascades.at(1).world_to_clip[3]} *
               (static_cast<float>(QualityLimits{}.shadow_map_size) / 2);
    };
    const Vec2 shift = texel_of_origin({0.37, 2, 1.13}) - texel_of_origin({0, 2, 0});
    EXPECT_GT(glm::length(shift), 1);
    EXPECT_THAT(shift, IsNear(glm::round(shift)));
}

}  // namespace
}  // namespace tenon::testing
