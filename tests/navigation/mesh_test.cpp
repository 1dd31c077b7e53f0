// Baking the navigation mesh, and the queries on it.
#include "navigation/nav_game.hpp"
#include "support/programs.hpp"
#include "support/values.hpp"

namespace tenon::testing {
namespace {

using navigation::NavPath;
using ::testing::HasSubstr;

struct NavMesh : NavGame {
    static constexpr Vec3 south{0, 0, 6};
    static constexpr Vec3 north{0, 0, -6};

    /// Adds a wall across the floor, with a gap of that width at x = 0.
    void wall_with_gap(float width) {
        block({-15, 0, -0.5}, {-width / 2, 3, 0.5});
        block({width / 2, 0, -0.5}, {10, 3, 0.5});
    }

    [[nodiscard]] NavPath crossing(const navigation::NavFilter& filter = {}) const {
        return navigation().find_path(south, north, filter);
    }
};

TEST_F(NavMesh, APathAroundAWallIsAsLongAsATautString) {
    floor();
    block({-15, 0, -0.5}, {5, 3, 0.5});
    start_level();
    // On each side: a tangent to the circle of that radius around the wall's corner, and an arc.
    const auto taut = [](float radius) {
        const float to_corner = std::hypot(5.0F, 5.5F);
        const float arc = radius * (std::atan2(5.0F, 5.5F) + std::asin(radius / to_corner));
        return (2 * (std::sqrt((to_corner * to_corner) - (radius * radius)) + arc)) + 1;
    };
    const NavPath path = crossing();
    EXPECT_EQ(path.status, NavPath::Status::complete);
    EXPECT_GE(path.length, taut(0.5F));
    EXPECT_LE(path.length, taut(0.5F + cell));
    EXPECT_TRUE(near(path.corners.front(), south, 0.02F));
    EXPECT_TRUE(near(path.corners.back(), north, 0.02F));
    EXPECT_EQ(messages(), "");
}

TEST_F(NavMesh, PathsOverOpenGroundAreStraightAcrossTiles) {
    floor(60);
    start_level();
    Random random{3};
    for (int trial = 0; trial < 100; ++trial) {
        const Vec3 from{random.range(-58, 58), 0, random.range(-58, 58)};
        const Vec3 to{random.range(-58, 58), 0, random.range(-58, 58)};
        ASSERT_NEAR(navigation().find_path(from, to).length, glm::distance(from, to), 0.02) << trial;
    }
}

TEST_F(NavMesh, PathsAmongBoxesAreNearlyAsShortAsPossible) {
    constexpr float margin = 0.5F + cell;
    Random random{5};
    std::vector<Vec3> points;
    floor(30);
    for (const auto& [x, z] :
         std::views::cartesian_product(std::views::iota(-2, 3), std::views::iota(-2, 3))) {
        const Vec3 center{(10.0F * static_cast<float>(x)) + random.range(-1, 1), 0, 10 * z};
        const Vec3 half{random.range(0.5F, 3), 0, random.range(0.5F, 3)};
        block(center - half, center + half + Vec3{0, 1, 0});
        for (const Vec3& side : {Vec3{1, 0, 1}, Vec3{1, 0, -1}, Vec3{-1, 0, 1}, Vec3{-1, 0, -1}}) {
            points.push_back(center + (side * (half + margin + cell)));
        }
    }
    start_level();

    // The shortest ways between the boxes' corners, by Floyd and Warshall's algorithm.
    const auto all = std::views::iota(0UZ, points.size());
    std::vector shortest(points.size(), std::vector(points.size(), HUGE_VALF));
    for (const auto& [from, to] : std::views::cartesian_product(all, all)) {
        if (!navigation().raycast(points[from], points[to])) {
            shortest[from][to] = glm::distance(points[from], points[to]);
        }
    }
    for (const std::size_t via : all) {
        for (std::vector<float>& row : shortest) {
            for (std::size_t to = 0; to < row.size(); ++to) {
                row[to] = std::min(row[to], row[via] + shortest[via][to]);
            }
        }
    }
    float worst = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const std::size_t from = random.below(points.size());
        const std::size_t to = random.below(points.size());
        worst = std::max(worst, navigation().find_path(points[from], points[to]).length /
                                    (shortest[from][to] + 0.01F));
    }
    EXPECT_THAT(worst, ::testing::AllOf(::testing::Gt(0.99F), ::testing::Lt(1.1F)));
}

TEST_F(NavMesh, APathThatIsCutShortSaysSo) {
    floor();
    block({-15, 0, -0.5}, {15, 3, 0.5});
    start_level();
    EXPECT_EQ(crossing().status, NavPath::Status::partial);
    EXPECT_TRUE(near(crossing().corners.back(), {0, 0, 1}, 0.2F));
    EXPECT_EQ(navigation().find_path(south, {0, 0, 40}).status, NavPath::Status::partial);
    EXPECT_EQ(navigation().find_path({0, 0, 40}, south).status, NavPath::Status::none);
}

TEST_F(NavMesh, NearestPointsRaysAndRandomPoints) {
    floor();
    block({-15, 0, -0.5}, {15, 3, 0.5});
    start_level();
    EXPECT_TRUE(near(navigation().nearest_point({20, 1, 5}, 10).value(), {14.5, 0, 5}, 0.2F));
    EXPECT_FALSE(navigation().nearest_point({20, 1, 5}, 5));

    const navigation::NavHit hit = navigation().raycast(south, north).value();
    EXPECT_NEAR(hit.distance, 5, 0.2);
    EXPECT_TRUE(near(hit.normal, {0, 0, 1}));
    EXPECT_FALSE(navigation().raycast(south, {9, 0, 9}));

    Bounds found;
    for (int trial = 0; trial < 300; ++trial) {
        const Vec3 point = navigation().random_point({0, 0, 3}, 6).value();
        ASSERT_LE(glm::distance(point, Vec3{0, 0, 3}), 6.01F);
        found.add(point);
    }
    EXPECT_TRUE(near(found.min, {-6, 0, 1}, 0.6F));
    EXPECT_TRUE(near(found.max, {6, 0, 9}, 0.9F));
}

TEST_F(NavMesh, EachSizeOfAgentTakesTheGapsThatFitIt) {
    set_settings(R"({"agent_types": {"default": {}, "ogre": {"radius": 1.2, "height": 4}}})");
    floor();
    wall_with_gap(1.6F);
    start_level();
    EXPECT_NEAR(crossing().length, 12, 0.01);
    EXPECT_EQ(crossing({.agent_type = "ogre"}).status, NavPath::Status::complete);
    EXPECT_GT(crossing({.agent_type = "ogre"}).length, 25);
    EXPECT_EQ(crossing({.agent_type = "orge"}).status, NavPath::Status::none);
    EXPECT_THAT(messages(), HasSubstr("no agent type 'orge'; did you mean 'ogre'?"));
}

TEST_F(NavMesh, APathAvoidsAnAreaThatCostsMoreThanTheDetour) {
    floor();
    place("Mud", {0, 0, 0}, R"("NavArea": {"size": [6, 2, 4]})");
    start_level();
    const float detour = 4 + (2 * std::hypot(3.0F, 4.0F));
    EXPECT_NEAR(crossing().length, detour, 0.3);
    EXPECT_NEAR(crossing({.area_costs = {{"difficult", 1}}}).length, 12, 0.01);
    EXPECT_NEAR(crossing({.area_costs = {{"difficult", 1}}, .forbidden_areas = {"difficult"}}).length, detour,
                0.3);
}

TEST_F(NavMesh, AnObstacleCarvesAfterAFixedNumberOfSteps) {
    floor();
    wall_with_gap(2);
    place("Crate", {-8, 1, 8}, R"("NavObstacle": {"size": [2, 2, 2]})");
    start_level();
    (*this)["Crate"].transform().set_position({0, 1, 0});
    run(6);
    EXPECT_NEAR(crossing().length, 12, 0.01);
    run();
    EXPECT_GT(crossing().length, 24);
    (*this)["Crate"].destroy();
    run(8);
    EXPECT_NEAR(crossing().length, 12, 0.01);
}

TEST_F(NavMesh, AnEditRebuildsOnlyTheTilesThatItTouches) {
    settings.playing = false;
    floor(60);
    block({6, 0, 6}, {10, 3, 10}, "Crate");
    write_scene(level);
    start();
    navigation().finish_baking();
    EXPECT_EQ(navigation().tiles_baked(), 64);
    (*this)["Crate"].transform().translate({1, 0, 0});
    navigation().finish_baking();
    EXPECT_EQ(navigation().tiles_baked(), 65);
    (*this)["Crate"].transform().translate({32, 0, 0});
    navigation().finish_baking();
    EXPECT_EQ(navigation().tiles_baked(), 67);
    EXPECT_TRUE(navigation().raycast({41, 0, 0}, {41, 0, 15}));
    EXPECT_FALSE(navigation().raycast({9, 0, 0}, {9, 0, 15}));
}

TEST_F(NavMesh, TheCacheSparesALaterRunItsBakeAndAnExportCarriesIt) {
    floor();
    wall_with_gap(2);
    folder.write("report.lua", R"(local Report = tenon.component { name = "Report" }
        function Report:on_start()
            local mesh = tenon.service("tenon.navigation")
            local path = mesh:find_path(vec3(0, 0, 6), vec3(0, 0, -6))
            print(mesh:tiles_baked(), path.status, #path.corners)
        end)");
    place("Report", {}, R"("Report": {})");
    write_scene(level);
    const auto play = [this] {
        return run_tenon(folder.path(), {"run", "--headless", "--frames", "1"}).errors;
    };
    EXPECT_THAT(play(), HasSubstr("9\tcomplete\t2"));
    EXPECT_THAT(play(), HasSubstr("0\tcomplete\t2"));
    EXPECT_EQ(folder.read(".tenon/.gitignore"), "*\n");
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator{folder / ".tenon/cache/baked"}) {
        std::filesystem::resize_file(file, std::filesystem::file_size(file) / 2);
    }
    EXPECT_THAT(play(), HasSubstr("9\tcomplete\t2"));

    std::filesystem::remove_all(folder / ".tenon");
    const Outcome exported = run_tenon(folder.path(), {"export"});
    ASSERT_EQ(exported.exit_code, 0) << exported;
    EXPECT_THAT(
        folder.read("export/tenon-game.txt"),
        ::testing::AllOf(HasSubstr("libRecast"), HasSubstr("libDetourCrowd"), HasSubstr("recastnavigation")));
    const Outcome played = run_program({.program = folder / "export/walk",
                                        .arguments = {"--headless", "--frames", "1"},
                                        .environment = {{"XDG_DATA_HOME", folder / ".home"}}});
    EXPECT_THAT(played.errors, HasSubstr("0\tcomplete\t2")) << played;
}

TEST_F(NavMesh, ALevelThatIsTooLargeIsRefusedUntilTheSurfaceIsLimited) {
    floor(50'000);
    start_level();
    EXPECT_THAT(messages(), HasSubstr("limit the NavSurface to a box"));
    (*this)["Surface"].get<navigation::NavSurface>()->limited = true;
    navigation().finish_baking();
    EXPECT_NEAR(crossing().length, 12, 0.01);
    EXPECT_EQ(navigation().find_path(south, {0, 0, 30}).status, NavPath::Status::partial);
}

}  // namespace
}  // namespace tenon::testing
