// A kind of entity that is a sheet of cloth. During play it hangs, drapes and catches bodies. It draws
// itself.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/physics_soft_body.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

/// Which points of a Cloth are pinned. The front of the sheet is its edge towards -Z.
enum class ClothPins : std::uint8_t { none, corners, front_corners, front_edge, all_edges };

/// A simulated sheet of cloth. It starts flat in the entity's XZ plane, centred on the origin. Its pinned
/// points follow the entity. Changing its attributes during play resets it to that flat shape.
class Cloth : public EntityPlugin {
public:
    Vec2 size{2};  ///< The size along X and Z, in local space.

    /// The number of cells along X (`columns`) and Z (`rows`), from 1 to 100. A body that is much smaller
    /// than a cell passes through.
    int columns = 16;
    int rows = 16;

    ClothPins pins = ClothPins::corners;

    /// Extra cloth, as a fraction of `size`. At 0.1, there is 10% more in each direction, so a net sags.
    float slack = 0;

    /// The total mass in kilograms. A body that is more than five times as heavy may pass through.
    float mass = 1;
    float thickness = 0.04F;  ///< Metres. Bodies stay at half of this distance from the cloth.
    float damping = 0.5F;     ///< The rate, per second, at which movement decays.
    float friction = 0.5F;
    int layer = 0;

    TENON_BUILT_IN_ATTRIBUTES(size, columns, rows, pins, slack, mass, thickness, damping, friction, layer)

    /// Returns the corners of the cells in world space, row by row from the front.
    [[nodiscard]] std::vector<Vec3> points() const;

    static void describe(Description<Cloth>& description);
    void on_attach() override;
    void on_start() override;
    void on_fixed_update(float seconds) override;
    void on_late_update(float seconds) override;
    void on_stop() override;
    void on_editor_changed(std::string_view attribute) override;

private:
    [[nodiscard]] std::vector<float> make() const;
    [[nodiscard]] std::vector<Vec3> laid_out() const;
    void draw();

    std::vector<float> simulated_make_;
    Mat4 last_matrix_{1};
    bool has_jumped_ = false;
    std::vector<Vec3> drawn_;
};

}  // namespace tenon
