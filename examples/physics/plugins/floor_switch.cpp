#include <tenon/tenon.hpp>

/// Raises a gate while any body is inside this entity's trigger.
class FloorSwitch : public tenon::ComponentPlugin {
public:
    tenon::ComponentRef<tenon::SliderJoint> gate;
    float lift = 2.2F;  // metres
    TENON_ATTRIBUTES(gate, lift)

    void on_trigger_entered(const tenon::TriggerEvent& /*event*/) override { drive_gate(); }
    void on_trigger_exited(const tenon::TriggerEvent& /*event*/) override { drive_gate(); }

private:
    void drive_gate() {
        if (gate) {
            gate->target_position = physics().visitors(entity()).empty() ? 0 : lift;
        }
    }
};
TENON_COMPONENT(FloorSwitch, "Game/Floor Switch");
