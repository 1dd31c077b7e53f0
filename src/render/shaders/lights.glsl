// Direct light: the sun, and the lights of the cluster that a pixel is in.

#ifdef FRAGMENT

vec3 lit_by(Surface s, Reflector reflector, vec3 to_light, vec3 light) {
#ifdef USER_LIGHTING
    return tenonUserlighting(s, to_light, light);
#else
    return light * reflected(reflector, to_light);
#endif
}

#ifdef LOCAL_LIGHTS
// Four texels for each LightData. The directional lights come first.
uniform samplerBuffer lights;

// Where each cluster's list starts, and then the lists of lights. See frame/light_clusters.hpp.
uniform isamplerBuffer clusters;

int cluster_at(vec3 point) {
    ivec2 tile = min(ivec2(gl_FragCoord.xy / screen_size * vec2(CLUSTER_COLUMNS, CLUSTER_ROWS)),
                     ivec2(CLUSTER_COLUMNS - 1, CLUSTER_ROWS - 1));
    float depth = max(dot(point - camera_position, camera_forward) - first_slice_depth, 0.0);
    int slice = min(int(log2(1.0 + depth) * slices_per_octave), CLUSTER_SLICES - 1);
    return (slice * CLUSTER_ROWS + tile.y) * CLUSTER_COLUMNS + tile.x;
}

vec3 from_light(Surface s, Reflector reflector, int first) {
    vec4 position_and_range = texelFetch(lights, first);
    vec3 offset = position_and_range.xyz - s.position;
    float square = max(dot(offset, offset), 1e-4);
    float share = square / (position_and_range.w * position_and_range.w);
    if (share >= 1.0) {
        return vec3(0.0);
    }
    vec4 direction_and_scale = texelFetch(lights, first + 1);
    vec4 color_and_offset = texelFetch(lights, first + 2);
    vec4 shadow = texelFetch(lights, first + 3);

    vec3 to_light = offset * inversesqrt(square);
    float window = 1.0 - share * share;
    float cone = saturate(dot(-to_light, direction_and_scale.xyz) * direction_and_scale.w + color_and_offset.w);
    float strength = window * window * cone * cone / square;
    if (shadow.x >= 0.0 && strength > 0.0) {
        strength *= spotlit(shadow.x, position_and_range.xyz, s.position, s.geometry_normal);
    }
#ifdef POINT_SHADOWS
    if (shadow.y >= 0.0) {
        strength *= pointlit(shadow.y, position_and_range.xyz, shadow.zw, s.position, s.geometry_normal);
    }
#endif
    return strength > 0.0 ? lit_by(s, reflector, to_light, color_and_offset.rgb * strength) : vec3(0.0);
}
#endif

vec3 direct_light(Surface s, Reflector reflector) {
    vec3 light = lit_by(s, reflector, to_sun, sun_color * sunlit(s.position, s.geometry_normal));
#ifdef LOCAL_LIGHTS
    for (int index = 0; index < directional_count; ++index) {
        light += lit_by(s, reflector, -texelFetch(lights, 4 * index + 1).xyz, texelFetch(lights, 4 * index + 2).rgb);
    }
    int cluster = cluster_at(s.position);
    int end = texelFetch(clusters, cluster + 1).x;
    for (int entry = texelFetch(clusters, cluster).x; entry < end; ++entry) {
        light += from_light(s, reflector, 4 * texelFetch(clusters, entry).x);
    }
#endif
    return light;
}

#endif
