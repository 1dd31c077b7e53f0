// Lists the physics backends that a world can choose from, and validates their manifests.
#pragma once

#include <tenon/physics_backend.hpp>
#include <tenon/world.hpp>

#include <functional>

namespace tenon {

/// Returns every error in a backend's manifest.
[[nodiscard]] std::vector<std::string> violations_of(const PhysicsBackendPlugin& plugin);

class BackendRegistry final : public PhysicsBackendRegistry {
public:
    explicit BackendRegistry(const World& world) : world_(&world) {}

    [[nodiscard]] BackendResult<> install(const PhysicsBackendPlugin& plugin) override;
    [[nodiscard]] BackendResult<> uninstall(std::string_view id) override;
    [[nodiscard]] const PhysicsBackendPlugin* active() override;
    [[nodiscard]] bool locked() const override { return locked_; }
    void lock();

    /// Called when another backend becomes the active one, or when none is left.
    std::function<void()> on_switch;

private:
    /// Installs the registered backends on first use, because the project's code may load after the world is
    /// created.
    void take_registered();
    [[nodiscard]] BackendResult<> add(const PhysicsBackendPlugin& plugin);
    [[nodiscard]] BackendResult<> change(std::string_view id, const std::function<BackendResult<>()>& edit);

    const World* world_;
    std::vector<const PhysicsBackendPlugin*> installed_;
    bool has_registered_ = false;
    bool locked_ = false;
};

}  // namespace tenon
