// Point-light shadows and clustered lighting.
#include "render/frame/light_clusters.hpp"
#include "render/pictures.hpp"
#include "support/values.hpp"

namespace tenon::testing {
namespace {

class Lamps : public Pictures {
protected:
    Lamps() {
        furnace(0).bloom = 0;
        lay_floor();
    }

    Light& lamp(const Vec3& position) {
        Light& added = light(LightType::point, {.position = position});
        added.intensity = 8;
        added.range = 12;
        added.point_shadows = true;
        return added;
    }

    std::size_t shadows_redrawn() {
        shoot();
        return viewport.statistics().point_shadows_redrawn;
    }
};

TEST_F(Lamps, AWallBlocksALamp) {
    shape(Primitive::cube, {.position = {0, 2, 0}, .scale = {0.1, 4, 20}});
    Light& source = lamp({-1, 1, 0});
    const auto blocked = added_by(source);
    EXPECT_GT(blocked({-2, 0, 0}), 0.05);
    EXPECT_EQ(blocked({0.5, 0, 0}), 0);
    EXPECT_EQ(blocked({2, 0, 2}), 0);

    source.point_shadows = false;
    EXPECT_GT(added_by(source)({0.5, 0, 0}), 0.02);
}

// The plate is halfway between the lamp and the floor, so its shadow is twice as far out and twice as large.
TEST_F(Lamps, AShadowFallsAlongTheRaysInEveryDirection) {
    view = view_from({0, 12, 0}, downwards);
    const Light& source = lamp({0, 2, 0});
    const Entity plate = shape(Primitive::cube, {.scale = {0.6, 0.02, 0.6}}).entity();
    for (const Vec3& offset : {Vec3{1.5, 0, 0}, {-1.5, 0, 0}, {0, 0, 1.5}, {0, 0, -1.5}, {1, 0, 1}}) {
        plate.transform().set_position(offset + Vec3{0, 1, 0});
        const auto lamplight = added_by(source);
        const Vec3 across = offset.z == 0 ? Vec3{0, 0, 1} : Vec3{1, 0, 0};
        EXPECT_EQ(lamplight(2.0F * offset), 0);
        EXPECT_EQ(lamplight(2.0F * offset + 0.4F * across), 0);
        EXPECT_GT(lamplight(2.0F * offset + 0.85F * across), 0.005);
        EXPECT_GT(lamplight(-2.0F * offset), 0.005);
    }
}

TEST_F(Lamps, AFloorDoesNotShadowItself) {
    Light& source = lamp({});
    for (const float height : {0.2F, 1.0F, 5.0F}) {
        source.transform().set_position({0, height, 0});
        for (const Quality quality : {Quality::low, Quality::high}) {
            source.point_shadows = true;
            const Image with_shadows = shoot({.quality = quality});
            source.point_shadows = false;
            EXPECT_LE(greatest_difference(with_shadows, shoot({.quality = quality})), 1) << height << " m";
        }
    }
}

TEST_F(Lamps, ShadowsAreRedrawnOnlyWhenSomethingNearChanges) {
    Light& left = lamp({-4, 1, 0});
    left.range = 3;
    lamp({4, 1, 0}).range = 3;
    MeshRenderer& block = shape(Primitive::cube, {.position = {-3, 0.5, 0}});
    const Entity distant = shape(Primitive::cube, {.position = {0, 0.5, -10}}).entity();
    EXPECT_EQ(shadows_redrawn(), 2U);
    EXPECT_EQ(shadows_redrawn(), 0U);

    distant.transform().set_position({1, 0.5, -10});
    left.intensity = 3;
    view = view_from({1, 8, 6}, {-55, 0, 0});
    EXPECT_EQ(shadows_redrawn(), 0U);

    block.transform().set_position({-3, 0.5, 1});
    EXPECT_EQ(shadows_redrawn(), 1U);
    block.cast_shadows = false;
    EXPECT_EQ(shadows_redrawn(), 1U);
    left.transform().set_position({-4, 1.5, 0});
    EXPECT_EQ(shadows_redrawn(), 1U);
    distant.transform().set_position({3, 0.5, 0});
    EXPECT_EQ(shadows_redrawn(), 1U);
    distant.set_active(false);
    EXPECT_EQ(shadows_redrawn(), 1U);

    const Image cached = shoot();
    Viewport fresh{*renderer};
    EXPECT_EQ(cached, must(fresh.capture(world, models, view)));
}

TEST_F(Lamps, EachOfAThousandLightsItsOwnPatchOfFloor) {
    view = view_through({0, 14, 0}, from_euler_angles(downwards), {}, {.width = 400, .height = 300});
    std::vector<Vec3> patches;
    for (int index = 0; index < 1000; ++index) {
        const Vec3 patch = patches.emplace_back(Vec3(index % 40 - 20, 0, index / 40 - 12) * 0.5F);
        Light& added = light(LightType::point, {.position = patch + Vec3{0, 0.15, 0}});
        added.range = 0.3F;
        added.intensity = 0.5F;
        added.color = index % 2 == 0 ? Color{1, 0, 0} : Color{0, 1, 0};
    }
    const Image image = shoot();
    EXPECT_EQ(viewport.statistics().lights, 1000U);
    for (const auto& [index, patch] : std::views::enumerate(patches)) {
        ASSERT_GT(glm::length(seen(image, patch)), 0.02) << index;
        ASSERT_EQ(hue(image, patch), index % 2 == 0 ? "r" : "g") << index;
    }
}

/// Returns the lights that the cluster of a point lists.
std::span<const std::int32_t> lights_at(const LightClusters& clusters, const View& view, const Vec3& point) {
    const Vec2 pixel = view.to_screen(point).value() / Vec2(view.size.width, view.size.height);
    const float depth = glm::dot(point - view.position(), view.forward());
    const auto slice = static_cast<int>(std::log2(std::max(1 + depth - clusters.first_depth(), 1.0F)) *
                                        clusters.slices_per_octave());
    const auto column = static_cast<int>(pixel.x * cluster_columns);
    const auto row = static_cast<int>((1 - pixel.y) * cluster_rows);
    const auto index = static_cast<std::size_t>(
        (((std::min(slice, cluster_slices - 1) * cluster_rows) + row) * cluster_columns) + column);
    const std::span<const std::int32_t> table = clusters.table();
    return {table.begin() + table[index], table.begin() + table[index + 1]};
}

TEST(LightClustering, EveryPointThatALightReachesIsInAClusterThatListsIt) {
    Random random{7};
    const auto within = [&](float reach) {
        return Vec3{random.range(-reach, reach), random.range(-reach, reach), random.range(-reach, reach)};
    };
    std::vector<LightData> lights(300);
    for (LightData& each : lights) {
        each = {.position = within(25), .range = random.range(0.2F, 9)};
    }
    for (const std::optional<float> orthographic_height : {std::optional<float>{}, {30.0F}}) {
        const View view = view_through({1, 2, 3}, from_euler_angles({-20, 40, 10}),
                                       {.orthographic_height = orthographic_height}, {});
        LightClusters clusters;
        clusters.assign(lights, view);
        std::size_t points = 0;
        std::size_t listed = 0;
        for (int attempt = 0; attempt < 6000; ++attempt) {
            const auto index = static_cast<std::size_t>(attempt) % lights.size();
            const Vec3 point =
                lights[index].position + glm::normalize(within(1)) * lights[index].range * 0.99F;
            const Vec2 pixel = view.to_screen(point).value_or(Vec2{-1});
            if (pixel.x > 0 && pixel.y > 0 && pixel.x < static_cast<float>(view.size.width) &&
                pixel.y < static_cast<float>(view.size.height) &&
                glm::dot(point - view.position(), view.forward()) > 0.1F) {
                ASSERT_THAT(lights_at(clusters, view, point), ::testing::Contains(index));
                listed += lights_at(clusters, view, point).size();
                ++points;
            }
        }
        EXPECT_GT(points, 300U);
        EXPECT_LT(listed / points, 20U);
    }
}

}  // namespace
}  // namespace tenon::testing
