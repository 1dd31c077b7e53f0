#include "support/types/sample_types.hpp"

TENON_COMPONENT(tenon::testing::Health, "Test/Health");
TENON_COMPONENT(tenon::testing::Everything, "Test/Everything");
TENON_COMPONENT(tenon::testing::Probe, "Test/Probe");
TENON_COMPONENT(tenon::testing::EagerProbe, "Test/Eager Probe");
TENON_KIND(tenon::testing::Ring);
