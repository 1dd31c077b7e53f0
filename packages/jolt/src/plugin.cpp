// Registers Jolt with the engine as a physics backend.
#include "backend.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

namespace tenon::jolt {
namespace {

/// Initialises Jolt's global tables. They belong to the Jolt library, which stays loaded, so another copy of
/// this package may already have initialised them. Returns false if the library was built with different
/// options from those that this package used for its headers.
bool set_up_jolt() {
    if (!JPH::VerifyJoltVersionID()) {
        return false;
    }
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    return true;
}

BackendResult<std::unique_ptr<PhysicsBackend>> create(const PhysicsSettings& settings) {
    static const bool ready = set_up_jolt();
    if (!ready) {
        return std::unexpected{
            "the Jolt library is not the one that this package was built for; rebuild Tenon"};
    }
    return std::make_unique<Backend>(settings);
}

constexpr PhysicsBackendPlugin plugin{.id = "tenon.jolt",
                                      .name = "Jolt Physics",
                                      .version = TENON_VERSION,
                                      .capabilities = {.meshes = true,
                                                       .events = true,
                                                       .triggers = true,
                                                       .rays = true,
                                                       .shape_queries = true,
                                                       .joints = true,
                                                       .characters = true,
                                                       .soft_bodies = true,
                                                       .swing_joints = true},
                                      .create = &create};

}  // namespace

TENON_PHYSICS_BACKEND(plugin);

}  // namespace tenon::jolt
