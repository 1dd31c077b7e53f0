// Ambient light and reflections, from the reflection probes around a point and from the sky.

#ifdef FRAGMENT

uniform sampler2D reflections;

// Evaluates the spherical harmonics of a SkyLight. It is a macro, because passing an array would copy it.
#define HARMONICS(c, n) max(c[0] + c[1] * n.x + c[2] * n.y + c[3] * n.z + c[4] * n.x * n.y + c[5] * n.y * n.z + c[6] * n.x * n.z + c[7] * (3.0 * n.z * n.z - 1.0) + c[8] * (n.x * n.x - n.y * n.y), 0.0).rgb

#ifdef PROBES
uniform sampler2DArray probe_reflections;

// A probe counts fully inside its box, and fades outside. The fade is measured from a point in front of the
// surface, so that the inside of a room's wall belongs to the room, and the outside does not.
float probe_weight(int index, vec3 in_box, vec3 normal) {
    vec3 half_size = probes[index].half_size;
    if (all(lessThanEqual(abs(in_box), half_size))) {
        return 1.0;
    }
    float blend = probes[index].blend_distance;
    vec3 in_front = in_box + vec4(normal * blend, 0.0) * probes[index].world_to_box;
    return saturate(1.0 - length(max(abs(in_front) - half_size, 0.0)) / blend);
}

// Box projection: returns the direction from the capture point to where the ray leaves the box.
vec3 projected_on_box(int index, vec3 in_box, vec3 ray) {
    vec3 half_size = probes[index].half_size;
    vec3 start = clamp(in_box, -half_size, half_size);
    vec3 along = vec4(ray, 0.0) * probes[index].world_to_box;
    vec3 distances = (half_size - start * sign(along)) / max(abs(along), 1e-6);
    vec3 hit = start + along * min(distances.x, min(distances.y, distances.z));
    return unit(mat3(probes[index].world_to_box) * (hit - probes[index].capture_point));
}
#endif

vec3 ambient_light(Surface s, Reflector reflector) {
    vec3 ray = reflect(-s.to_eye, s.normal);
    float level = reflector.roughness * float(REFLECTION_LEVELS - 1);
    vec3 seen = vec3(0.0);
    vec3 scattered = vec3(0.0);
    float rest = 1.0;
#ifdef PROBES
    for (int index = 0; index < probe_count && rest > 0.0; ++index) {
        vec3 in_box = vec4(s.position, 1.0) * probes[index].world_to_box;
        float weight = rest * probe_weight(index, in_box, s.geometry_normal);
        rest -= weight;
        weight *= probes[index].intensity;
        if (weight > 0.0) {
            vec3 direction = probes[index].box_projection > 0.0 ? projected_on_box(index, in_box, ray) : ray;
            seen += weight * textureLod(probe_reflections, vec3(panorama_place(direction), probes[index].layer), level).rgb;
            scattered += weight * HARMONICS(probes[index].irradiance, s.normal);
        }
    }
#endif
    vec3 sky_normal = to_sky(s.normal);
    seen += rest * ambient_intensity * textureLod(reflections, panorama_place(to_sky(ray)), level).rgb;
    scattered += rest * ambient_intensity * HARMONICS(irradiance, sky_normal);
    return reflected_ambient(reflector, seen, scattered);
}

#endif
