// What the game's sources share.
#pragma once

#include <tenon/tenon.hpp>

/// A component that tries a part of the API. A check that fails is an error, so `tenon run` exits with 1.
class Checks : public tenon::ComponentPlugin {
protected:
    void check(bool holds, const std::string& what) {
        if (holds) {
            ++passed_;
        } else {
            log_error("failed: " + what);
        }
    }

    /// The test compares these lines, so it also notices a check that never ran.
    void report() const { log_info(std::to_string(passed_) + " checks passed"); }

    static bool near(const tenon::Vec3& a, const tenon::Vec3& b, float tolerance = 0.001F) {
        return glm::distance(a, b) < tolerance;
    }

private:
    int passed_ = 0;
};

/// An event that C++ and Lua send to each other.
struct Damage {
    int amount = 1;
    TENON_ATTRIBUTES(amount)
};

struct Health : tenon::ComponentPlugin {
    int points = 10;
    TENON_ATTRIBUTES(points)

    static void describe(tenon::Description<Health>& type) {
        type.icon("heart").action("Heal", &Health::heal, "Adds one point");
    }

    void on_start() override {
        listen<Damage>([this](const Damage& damage) { points -= damage.amount; });
    }

    void heal() { ++points; }
};
