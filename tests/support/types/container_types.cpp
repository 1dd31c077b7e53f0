#include "support/types/container_types.hpp"

namespace tenon::testing {

TENON_COMPONENT(Loadout, "Test/Loadout");

}  // namespace tenon::testing
