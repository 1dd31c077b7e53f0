// Loads the backend that the conformance suite runs on.
#include "base/os/machine.hpp"
#include "physics/conformance/rig.hpp"
#include "project/code/loading.hpp"
#include "support/scratch.hpp"

#include <cstdlib>

namespace tenon::conformance {

const PhysicsBackendPlugin& backend_under_test() {
    static const PhysicsBackendPlugin* const plugin = [] {
        const char* named = std::getenv("TENON_TEST_BACKEND");
        const std::filesystem::path library =
            named != nullptr ? std::filesystem::absolute(named)
                             : os::engine_folder() / "lib/tenon/packages/jolt/libtenon_jolt.so";
        Registry registry;
        if (!registry.add(*testing::must(load_module(library))).empty() ||
            registry.extensions(type_key<PhysicsBackendPlugin>).empty()) {
            throw std::runtime_error{library.string() + " registers no physics backend"};
        }
        return static_cast<const PhysicsBackendPlugin*>(
            registry.extensions(type_key<PhysicsBackendPlugin>).back());
    }();
    return *plugin;
}

}  // namespace tenon::conformance
