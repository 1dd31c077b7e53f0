// The scenes that are measured, and how a measurement is taken.
#pragma once

#include "base/log.hpp"
#include "world/types/registry.hpp"

#include <tenon/tenon.hpp>

#include <benchmark/benchmark.h>

#include <functional>

namespace tenon::bench {

struct Unit : ComponentPlugin {
    float speed = 0;
    int health = 0;
    bool active = false;
    Vec3 direction{0};
    TENON_ATTRIBUTES(speed, health, active, direction)
};

std::shared_ptr<const Registry> registry();
std::shared_ptr<const Registry> registry_with_jolt();

/// A temporary project.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    /// Named entities in groups, each with a transform and a Unit. Returns the file.
    std::filesystem::path write_flat_scene(std::int64_t entities, std::int64_t per_group = 100) const;

    /// Gives the project a Unit of its own, for programs that build its code. `more` follows it in the file.
    void write_unit_plugin(std::string_view more = {}) const;

    /// Writes unit.prefab, of ten such entities, and a scene of its instances, each with a name, a position
    /// and the root's health overridden with 1000 plus its number. Returns the scene.
    std::filesystem::path write_instance_scene(std::int64_t instances) const;

    /// The sum of health over such a scene.
    static std::int64_t flat_health(std::int64_t entities);

    std::filesystem::path path;
};

/// Throws unless a result is right, so that no figure comes from work left undone.
void require(bool right, const char* what);

/// The least CPU time that any run took. The rest were slowed by something other than the work.
class Best {
public:
    void time(const std::function<void()>& work);

    /// For work that other processes do: the time that passes.
    void time_on_the_clock(const std::function<void()>& work);

    [[nodiscard]] double milliseconds() const { return least_; }

private:
    double least_ = 1e300;
};

void report(benchmark::State& state, const Best& product, const Best& baseline);

}  // namespace tenon::bench
