// Tests the shader programs that are compiled ahead of time, and what the profiler learns from the renderer.
#include "base/profiling/profile_totals.hpp"
#include "render/frame/program_plan.hpp"
#include "render/pictures.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

class PlannedPictures : public Pictures {
protected:
    PlannedPictures() {
        lay_floor();
        light(LightType::directional, {.angles = {-50, 30, 0}});
        must(write_png(Image{4, 4, Pixel{.r = 200, .g = 90, .b = 40}}, folder / "brick.png"));
        folder.write("wave.shader",
                     "uniform float height = 0.1;\nvoid vertex(inout Vertex v) { v.position.y += height; }");
        paint(shape(Primitive::cube, {.position = {-2, 0.5, 0}}), R"("shader": {"$asset": "wave.shader"})");
        paint(shape(Primitive::sphere, {.position = {2, 0.5, 0}}),
              R"("normal_map": {"$asset": "brick.png"})");
        lamp.point_shadows = true;
    }

    /// Draws a picture in a frame of its own, and returns how many programs that has compiled.
    std::uint64_t compiles_for(Viewport& used, Image& picture) {
        profiler->begin_frame(profiler->frames().back().number + 1);
        const ProfilerScope scope{profiler.get()};
        picture = must(used.capture(world, models, view, {}));
        const std::vector<ProfileRow> rows =
            totals_by_name(*profiler, profiler->frames().back(), {ZoneKind::engine});
        const auto found =
            std::ranges::find(rows, "Compile a shader", [](const ProfileRow& row) { return row.node->name; });
        return found != rows.end() ? found->calls : 0;
    }

    Light& lamp = light(LightType::point, {.position = {0, 2, 1}});
    std::shared_ptr<Profiler> profiler = std::make_shared<Profiler>(10);
};

TEST_F(PlannedPictures, NeedNoCompileWhenTheSceneChangesAndLookTheSame) {
    ProgramPlan plan;
    plan.add(world, models);
    const std::unique_ptr<Renderer> prepared = must(Renderer::create());
    prepared->prepare(ProgramPlan::decode(plan.encode()), Quality::high);
    Viewport planned{*prepared};

    MeshRenderer& cube = shape(Primitive::cube, {.position = {0, 0.5, 0}});
    const std::vector<std::function<void()>> changes{
        [] {}, [&] { lamp.point_shadows = false; }, [&] { lamp.entity().set_active(false); },
        [&] { cube.texture.path = "brick.png"; }, [&] { cube.set_parameter("metallic", 1.0F); }};
    for (const auto& [step, change] : std::views::enumerate(changes)) {
        change();
        Image with_plan;
        Image without;
        EXPECT_EQ(compiles_for(planned, with_plan), 0) << step;
        EXPECT_GT(compiles_for(viewport, without), 0) << step;
        EXPECT_LE(greatest_difference(with_plan, without), 1) << step;
    }
}

TEST_F(PlannedPictures, ThePlanHasOnlyWhatIsUsed) {
    lamp.entity().destroy();
    ProgramPlan plan;
    plan.add(world, models);
    std::vector<std::string_view> titles;
    for (const ProgramVariant variant : plan.programs_for(Quality::low).at({})) {
        titles.push_back(title_of(variant.kind));
        EXPECT_EQ(variant.features &
                      (feature::posed | feature::quads | feature::local_lights | feature::probes),
                  0);
    }
    EXPECT_THAT(titles, ::testing::ElementsAre("surface", "silhouette", "sky", "post-processing", "overlay"));
}

TEST_F(PlannedPictures, EachPassGetsItsGpuTimeInTheFrameThatDrewIt) {
    Image picture;
    compiles_for(viewport, picture);
    compiles_for(viewport, picture);
    std::vector<std::string> passes;
    for (const ProfileRow& row : totals_by_name(*profiler, *profiler->find(1), {ZoneKind::gpu})) {
        passes.push_back(row.node->name);
    }
    EXPECT_THAT(passes,
                ::testing::IsSupersetOf({"Shadows", "Opaque surfaces", "Sky", "Post-processing", "Overlay"}));
    EXPECT_GT(times_of(*profiler, *profiler->find(1)).gpu, 0);
    const std::vector<ProfileRow> counters =
        totals_by_name(*profiler, *profiler->find(2), {ZoneKind::counter});
    const auto calls =
        std::ranges::find(counters, "Draw calls", [](const ProfileRow& row) { return row.node->name; });
    ASSERT_NE(calls, counters.end());
    EXPECT_EQ(calls->total, 3);
}

}  // namespace
}  // namespace tenon::testing
