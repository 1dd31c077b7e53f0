#include "world/scheduling/scheduling_test.hpp"

namespace tenon::testing {
namespace {

/// Each registry gets another revision of Actor, so changing the registry reloads it.
const Registration actor_registration{[](Registrar& registrar) {
    static std::uint64_t revision = 0;
    PluginType type = detail::plugin_type<Actor, ComponentPlugin>(__FILE__, __LINE__, "Tests/Actor");
    type.revision = ++revision;
    registrar.add_type(type);
}};

}  // namespace
}  // namespace tenon::testing
