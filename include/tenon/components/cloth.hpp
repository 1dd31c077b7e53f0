// A kind of entity that is a sheet of cloth: it hangs, drapes and catches things during play, and draws
// itself.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/physics_soft_body.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

/// The front of a sheet is its edge towards -Z.
enum class ClothPins : std::uint8_t { none, corners, front_corners, front_edge, all_edges };

/// It starts flat in the entity's XZ plane, about its origin. Its pins go wherever the entity does. Changing
/// its make during play lays it out anew.
class Cloth : public EntityPlugin {
public:
    Vec2 size{2};  ///< Along X and Z, in the entity's own space.

    /// Cells along X and Z, from 1 to 100. A body much smaller than a cell slips through.
    int columns = 16;
    int rows = 16;

    ClothPins pins = ClothPins::corners;
    float slack = 0;          ///< At 0.1 there is a tenth more cloth each way than `size`, so a net bags.
    float mass = 1;           ///< Kilograms in all. A body over five times as heavy may tear through.
    float thickness = 0.04F;  ///< Metres. Bodies stay half of this away.
    float damping = 0.5F;     ///< The rate, per second, at which movement decays.
    float friction = 0.5F;
    int layer = 0;

    TENON_BUILT_IN_ATTRIBUTES(size, columns, rows, pins, slack, mass, thickness, damping, friction, layer)

    /// The corners of the cells, row by row from the front, in the world.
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
