#include "render/frame/probe_cache.hpp"

#include "base/hash.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

template <class... Numbers>
std::uint64_t hash_numbers(const Numbers&... numbers) {
    std::uint64_t hash = 0;
    ((hash = hash_pair(hash, hash_bytes({reinterpret_cast<const char*>(&numbers), sizeof(Numbers)}))), ...);
    return hash;
}

Mat4 box_to_world(const ProbeVolume& probe) {
    return glm::translate(Mat4{1}, probe.center) * glm::mat4_cast(probe.rotation);
}

Bounds bounds_of(const ProbeVolume& probe) {
    const Vec3 reach = (glm::abs(probe.size) / 2.0F) + std::max(probe.blend_distance, 0.0F);
    return Bounds{.min = -reach, .max = reach}.transformed(box_to_world(probe));
}

/// Returns a hash of the sky, and of the meshes and lights that touch the probe.
std::uint64_t surroundings_of(const ProbeVolume& probe, const Frame& frame) {
    const Atmosphere& air = frame.atmosphere;
    std::uint64_t sum =
        hash_numbers(air.sky.zenith, air.sky.horizon, air.sky.ground, air.sky.panorama != nullptr,
                     air.sky_rotation, air.sky_intensity, air.ambient_intensity, air.fog_color,
                     air.fog_density, frame.lights.sun, frame.lights.sun_casts_shadows);
    const Bounds bounds = bounds_of(probe);
    const Frustum box{
        glm::ortho(bounds.min.x, bounds.max.x, bounds.min.y, bounds.max.y, -bounds.max.z, -bounds.min.z)};
    frame.objects().grid.visit(box, all_render_layers, [&](const CullingEntry& entry) {
        sum += entry.is_submitted || frame.hides(entry) ? 0 : frame.objects().fingerprint_of(entry.object);
    });
    for (const SceneLight& light : frame.lights.others) {
        if (light.data.range == 0 || box.touches(light.data.position, Vec3{light.data.range})) {
            sum += hash_numbers(light.data, light.casts_shadows);
        }
    }
    return sum;
}

/// It is never 0.
std::uint64_t signature_of(const ProbeVolume& probe, const Frame& frame) {
    return hash_numbers(probe.center, probe.rotation, probe.size, probe.capture_point, probe.revision,
                        frame.scene->asset_revision(), frame.options->quality,
                        probe.follows_changes ? surroundings_of(probe, frame) : 0) |
           1U;
}

}  // namespace

std::array<View, 6> probe_views(const ProbeVolume& probe) {
    const auto looking = [&](const Vec3& angles) {
        constexpr int face_size = probe_panorama_width / 2;
        return view_through(probe.capture_point, from_euler_angles(angles),
                            {.field_of_view = 90, .near_plane = 0.05F},
                            {.width = face_size, .height = face_size});
    };
    return {looking({0, -90, 0}), looking({0, 90, 0}),  looking({90, 0, 0}),
            looking({-90, 0, 0}), looking({0, 180, 0}), looking({0, 0, 0})};
}

SkyLight probe_light(const ProbeVolume& probe, std::span<const HdrImage, 6> faces) {
    const std::array<View, 6> views = probe_views(probe);
    HdrImage panorama{.width = 2 * probe_panorama_width, .height = probe_panorama_width};
    for (int texel = 0; texel < panorama.width * panorama.height; ++texel) {
        const Vec3 direction = direction_at(panorama, texel % panorama.width, texel / panorama.width);
        const Vec3 size = glm::abs(direction);
        const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        const std::size_t index = (2 * static_cast<std::size_t>(axis)) + (direction[axis] < 0 ? 1U : 0U);

        const HdrImage& face = faces[index];
        const Vec3 seen = glm::mat3{views.at(index).world_to_camera} * direction;
        const glm::ivec2 pixel =
            glm::clamp(glm::ivec2{((Vec2{seen} / -seen.z) + 1.0F) * 0.5F * static_cast<float>(face.width)}, 0,
                       face.width - 1);
        const int place = (pixel.y * face.width) + pixel.x;
        panorama.pixels.push_back(face.pixels[static_cast<std::size_t>(place)]);
    }
    return light_of(panorama, probe_panorama_width);
}

std::vector<std::size_t> ProbeCache::update(const Frame& frame, const Vec3& camera, bool may_wait) {
    if (std::exchange(scene_, frame.scene->serial()) != frame.scene->serial()) {
        slots_.fill({});
    }
    std::vector<ProbeVolume> probes{std::from_range, frame.scene->submitted().probes()};
    std::erase_if(probes, [&](const ProbeVolume& probe) {
        return frame.options->hidden && probe.entity && frame.options->hidden(probe.entity);
    });
    std::ranges::stable_sort(probes, {},
                             [&](const ProbeVolume& probe) { return glm::distance(probe.center, camera); });
    probes.resize(std::min<std::size_t>(probes.size(), max_probes));
    follow(std::move(probes));

    std::vector<std::size_t> due;
    bool has_refreshed_one = false;
    is_waiting_ = false;
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        if (std::optional<Slot>& slot = slots_.at(index)) {
            const std::uint64_t signature = signature_of(slot->probe, frame);
            const bool is_steady = std::exchange(slot->seen, signature) == signature;
            if (slot->captured == signature) {
                continue;
            }
            if (slot->captured == 0 || !may_wait || (is_steady && !std::exchange(has_refreshed_one, true))) {
                slot->captured = signature;
                due.push_back(index);
            } else {
                is_waiting_ = true;
            }
        }
    }
    return due;
}

void ProbeCache::follow(std::vector<ProbeVolume> probes) {
    for (std::optional<Slot>& slot : slots_) {
        const auto found =
            slot ? std::ranges::find(probes, slot->probe.entity, &ProbeVolume::entity) : probes.end();
        if (found != probes.end()) {
            slot->probe = *found;
            probes.erase(found);
        } else {
            slot.reset();
        }
    }
    for (const ProbeVolume& probe : probes) {
        *std::ranges::find(slots_, false, &std::optional<Slot>::has_value) = Slot{.probe = probe};
    }
}

void ProbeCache::set_irradiance(std::size_t slot, const std::array<Vec3, 9>& irradiance) {
    slots_.at(slot)->irradiance = irradiance;
}

std::vector<ProbeData> ProbeCache::probes_in(const View& view, bool dark) const {
    const Frustum frustum{view.world_to_clip()};
    std::vector<ProbeData> visible;
    for (const auto& [index, slot] : std::views::enumerate(slots_)) {
        if (!slot || !frustum.touches(bounds_of(slot->probe))) {
            continue;
        }
        const ProbeVolume& probe = slot->probe;
        const Mat4 world_to_box = glm::inverse(box_to_world(probe));
        ProbeData& data =
            visible.emplace_back(ProbeData{.world_to_box = glm::mat3x4{glm::transpose(world_to_box)},
                                           .half_size = glm::abs(probe.size) / 2.0F,
                                           .blend_distance = std::max(probe.blend_distance, 0.01F),
                                           .capture_point = world_to_box * Vec4{probe.capture_point, 1},
                                           .layer = static_cast<float>(index),
                                           .intensity = dark ? 0 : std::max(probe.intensity, 0.0F),
                                           .box_projection = probe.box_projection ? 1.0F : 0.0F});
        std::ranges::transform(slot->irradiance, data.irradiance.begin(),
                               [](const Vec3& term) { return Vec4{term, 0}; });
    }
    std::ranges::stable_sort(visible, {}, [](const ProbeData& each) {
        return each.half_size.x * each.half_size.y * each.half_size.z;
    });
    return visible;
}

}  // namespace tenon
