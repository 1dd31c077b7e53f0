#include "assets/models/primitives.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace tenon {
namespace {

struct Solid {
    const char* name;
    Primitive primitive;
    Vec3 size;
    double volume;
};

void PrintTo(const Solid& shape, std::ostream* out) {
    *out << shape.name;
}

class Primitives : public ::testing::TestWithParam<Solid> {
protected:
    [[nodiscard]] const Vertex& corner(std::size_t index) const {
        return mesh.vertices.at(mesh.indices.at(index));
    }

    Mesh mesh = make_primitive(GetParam().primitive);
};

TEST_P(Primitives, AreCentredAndOfTheStatedSize) {
    EXPECT_LT(glm::length(mesh.bounds().center()), 1e-6F);
    EXPECT_LT(glm::distance(mesh.bounds().size(), GetParam().size), 1e-6F);
}

TEST_P(Primitives, EncloseTheVolumeOfTheirShape) {
    double volume = 0;
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        volume += glm::dot(corner(index).position,
                           glm::cross(corner(index + 1).position, corner(index + 2).position)) /
                  6;
    }
    EXPECT_NEAR(volume, GetParam().volume, 0.01 * GetParam().volume);
}

TEST_P(Primitives, HaveUnitNormalsOnTheFrontOfEachTriangleAndUnmirroredTextures) {
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const Vertex& first = corner(index);
        const Vertex& second = corner(index + 1);
        const Vertex& third = corner(index + 2);
        const Vec3 front =
            glm::normalize(glm::cross(second.position - first.position, third.position - first.position));
        ASSERT_NEAR(glm::length(first.normal), 1, 1e-5);
        ASSERT_GT(glm::dot(front, first.normal), 0.98F);
        // V runs downwards, which reverses the winding.
        ASSERT_LT(glm::cross(Vec3{second.uv - first.uv, 0}, Vec3{third.uv - first.uv, 0}).z, 0);
    }
}

constexpr double pi = std::numbers::pi;

INSTANTIATE_TEST_SUITE_P(
    All, Primitives,
    ::testing::Values(Solid{"cube", Primitive::cube, {1, 1, 1}, 1},
                      Solid{"sphere", Primitive::sphere, {1, 1, 1}, pi / 6},
                      Solid{"plane", Primitive::plane, {1, 0, 1}, 0},
                      Solid{"cylinder", Primitive::cylinder, {1, 1, 1}, pi / 4},
                      Solid{"cone", Primitive::cone, {1, 1, 1}, pi / 12},
                      Solid{"capsule", Primitive::capsule, {1, 2, 1}, (pi / 4) + (pi / 6)}));

}  // namespace
}  // namespace tenon
