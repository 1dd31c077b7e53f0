// Decides which reflection probes need capturing, and keeps the ambient light of those that have been
// captured. Does not need OpenGL.
#pragma once

#include "render/frame/frame.hpp"
#include "render/frame/sky_light.hpp"

namespace tenon {

/// The layout matches `Probe` in shaders/frame.glsl.
struct ProbeData {
    glm::mat3x4 world_to_box{1};
    Vec3 half_size{0};
    float blend_distance = 0;
    Vec3 capture_point{0};
    float layer = 0;
    float intensity = 0;
    float box_projection = 0;
    Vec2 unused{0};
    std::array<Vec4, 9> irradiance{};
};

/// The width of a probe's sharpest reflection, in pixels.
inline constexpr int probe_panorama_width = 256;

/// Returns the six views from which a probe is captured.
[[nodiscard]] std::array<View, 6> probe_views(const ProbeVolume& probe);

/// `faces` are the pictures of probe_views(), each with its bottom row first.
[[nodiscard]] SkyLight probe_light(const ProbeVolume& probe, std::span<const HdrImage, 6> faces);

class ProbeCache {
public:
    /// Follows the frame's probes, and keeps those nearest to `camera`. Returns the slots that the caller
    /// must capture now.
    ///
    /// A new probe is captured at once. If `may_wait` is set, one that is only out of date waits until it has
    /// stopped changing, and at most one such probe is captured in a frame.
    [[nodiscard]] std::vector<std::size_t> update(const Frame& frame, const Vec3& camera, bool may_wait);

    [[nodiscard]] const ProbeVolume& probe_in(std::size_t slot) const { return slots_.at(slot)->probe; }
    void set_irradiance(std::size_t slot, const std::array<Vec3, 9>& irradiance);

    /// Returns whether update() has left a probe out of date.
    [[nodiscard]] bool is_waiting() const { return is_waiting_; }

    /// Returns the probes that touch a view, smallest first. While a probe is captured, all are `dark`, so
    /// that the sky does not light the inside of a room.
    [[nodiscard]] std::vector<ProbeData> probes_in(const View& view, bool dark) const;

private:
    struct Slot {
        ProbeVolume probe;
        std::uint64_t captured = 0;  // The signatures at the last capture, and in the last frame.
        std::uint64_t seen = 0;
        std::array<Vec3, 9> irradiance{};
    };

    void follow(std::vector<ProbeVolume> probes);

    std::array<std::optional<Slot>, max_probes> slots_;
    std::uint64_t scene_ = 0;
    bool is_waiting_ = false;
};

}  // namespace tenon
