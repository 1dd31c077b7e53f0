#include "support/test_world.hpp"
#include "support/types/sample_types.hpp"
#include "world/generated_geometry.hpp"

#include <tenon/model.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

struct GeneratedGeometry : ::testing::Test, TestWorld {
    GeneratedGeometry() {
        square.add_grid(2, 2);
        ring->set_geometry(square);
    }

    [[nodiscard]] const Model* model() const { return generated_model(ring->entity()).get(); }

    Geometry square{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}};
    Ring* ring = world.instantiate<Ring>();
};

TEST_F(GeneratedGeometry, GetsNormalsAndARendererThatStays) {
    EXPECT_EQ(model()->parts.at(0).mesh->vertices.at(3).normal, Vec3(0, 0, 1));
    EXPECT_EQ(ring->entity().kind(), "Ring");
    ring->entity().remove<MeshRenderer>();
    ring->entity().remove<Ring>();
    EXPECT_TRUE(ring->entity().has<MeshRenderer>());
    EXPECT_THAT(log.text(),
                HasSubstr("cannot remove MeshRenderer: a kind, or the renderer of a generated mesh"));
    EXPECT_THAT(log.text(), HasSubstr("cannot remove Ring"));
}

TEST_F(GeneratedGeometry, ThatIsNotValidIsRefusedAndTheOldStays) {
    const Model* before = model();
    const auto refusal_of = [&](const std::function<void(Geometry&)>& spoil) {
        Geometry bad = square;
        spoil(bad);
        ring->set_geometry(bad);
        EXPECT_EQ(model(), before);
        return log.diagnostics.back().message;
    };
    EXPECT_THAT(refusal_of([](Geometry& bad) { bad.indices[0] = 4; }),
                HasSubstr("the index 4 but only 4 positions"));
    EXPECT_THAT(refusal_of([](Geometry& bad) { bad.indices.pop_back(); }),
                HasSubstr("give three for each triangle"));
    EXPECT_THAT(refusal_of([](Geometry& bad) { bad.uvs.resize(1); }), HasSubstr("4 positions but 1 uvs"));
    EXPECT_THAT(refusal_of([](Geometry& bad) { bad.positions[2].y = NAN; }),
                HasSubstr("not a finite number"));
}

TEST_F(GeneratedGeometry, KindsAreListedAndAnUnknownOneIsRefused) {
    EXPECT_TRUE(std::ranges::contains(world.kinds(), "Ring", &KindInfo::display_name));
    EXPECT_FALSE(world.instantiate("Rnig"));
    EXPECT_THAT(log.text(), HasSubstr("did you mean 'Ring'?"));
}

}  // namespace
}  // namespace tenon::testing
