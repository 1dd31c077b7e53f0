// A world that a test fills with shapes and lights, and a way to take pictures of it.
#pragma once

#include "assets/models/model_cache.hpp"
#include "render/headless.hpp"
#include "render/renderer.hpp"
#include "support/test_world.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {

class RenderStage : public ::testing::Test, public TestWorld {
public:
    static View view_from(const Vec3& position, const Vec3& angles = Vec3{0}) {
        return view_through(position, from_euler_angles(angles), {}, {.width = 160, .height = 120});
    }

protected:
    Entity place(std::string_view name, const Pose& pose) {
        const Entity entity = world.create(name);
        EntityRecord::of(entity)->set_pose(pose);
        return entity;
    }

    MeshRenderer& shape(Primitive primitive, const Pose& pose = {}) {
        MeshRenderer& renderer = *place("Shape", pose).add<MeshRenderer>();
        renderer.mesh = {.primitive = primitive};
        return renderer;
    }

    MeshRenderer& model(const std::string& path, const Pose& pose = {}) {
        assets.refresh();
        MeshRenderer& renderer = shape(Primitive::none, pose);
        renderer.mesh.model.path = path;
        return renderer;
    }

    Light& light(LightType type, const Pose& pose = {}) {
        Light& added = *place("Light", pose).add<Light>();
        added.type = type;
        return added;
    }

    Scene scene = load("");
    ModelCache models{assets, log};
};

// NOLINTNEXTLINE(readability-identifier-naming): as GoogleMock's own matchers are named
MATCHER_P(IsNear, expected, "") {
    *result_listener << "which is " << glm::distance(arg, expected) << " away";
    return glm::distance(arg, expected) < 1e-3F;
}

}  // namespace tenon::testing
