// Shadow lookups. Each returns how much of a light reaches a point, from 0 (full shadow) to 1.

#ifdef FRAGMENT

uniform sampler2DArrayShadow sun_shadows;
uniform sampler2DArrayShadow spot_shadows;
uniform sampler2DArrayShadow point_shadows;

// A tent filter over 4 by 4 texels, made of four bilinear lookups.
float filtered(sampler2DArrayShadow maps, float layer, vec3 place) {
    float depth = min(place.z, 1.0);
    vec2 size = vec2(textureSize(maps, 0).xy);
    vec2 texel = place.xy * size - 0.5;
    vec2 base = floor(texel);
    vec2 part = texel - base;
    vec2 high_weight = (1.0 + 2.0 * part) / 4.0;
    vec2 low = (base - 0.5 + (2.0 - part) / (3.0 - 2.0 * part)) / size;
    vec2 high = (base + 1.5 + part / (1.0 + 2.0 * part)) / size;
    float light = mix(mix(texture(maps, vec4(low.x, low.y, layer, depth)),
                          texture(maps, vec4(high.x, low.y, layer, depth)), high_weight.x),
                      mix(texture(maps, vec4(low.x, high.y, layer, depth)),
                          texture(maps, vec4(high.x, high.y, layer, depth)), high_weight.x),
                      high_weight.y);
    return all(lessThan(abs(place.xy - 0.5), vec2(0.5))) ? light : 1.0;
}

// Normal offset: moves the point about one texel off the surface, so that the surface does not shadow itself.
vec4 lifted(vec3 point, vec3 normal, vec3 to_light, float texel_size) {
    return vec4(point + normal * texel_size * (2.5 - 1.5 * saturate(dot(normal, to_light))), 1.0);
}

// Over the last tenth of a cascade, pixels are dithered into the next cascade. In the last cascade, the
// shadow fades out instead.
float sunlit(vec3 point, vec3 normal) {
    float depth = dot(point - camera_position, camera_forward);
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
    float light = 1.0;
    int cascade = 0;
    mat4 world_to_map = world_to_cascade[0];
    float texel_size = cascade_texels[0];
    for (int next = 1; next < MAX_CASCADES; ++next) {
        if (next < cascade_count && depth > cascade_ends[next - 1] * (1.0 - 0.1 * noise)) {
            cascade = next;
            world_to_map = world_to_cascade[next];
            texel_size = cascade_texels[next];
        }
    }
    if (cascade_count > 0) {
        float fade = saturate(10.0 * depth / cascade_ends[cascade_count - 1] - 9.0);
        vec3 place = (world_to_map * lifted(point, normal, to_sun, texel_size)).xyz;
        light = mix(filtered(sun_shadows, float(cascade), place), 1.0, fade);
    }
    return light;
}

float spotlit(float layer, vec3 light_position, vec3 point, vec3 normal) {
    int map = int(layer);
    vec3 offset = light_position - point;
    vec4 place = world_to_spot[map] * lifted(point, normal, normalize(offset), spot_texels[map] * length(offset));
    return place.w > 0.0 ? filtered(spot_shadows, layer, place.xyz / place.w) : 1.0;
}

// The six layers of a light match point_shadow_matrix() in frame/point_shadows.cpp.
float pointlit(float first_layer, vec3 light_position, vec2 near_and_far, vec3 point, vec3 normal) {
    vec3 offset = point - light_position;
    float texel_size = 2.0 * length(offset) / float(textureSize(point_shadows, 0).x);
    offset = lifted(offset, normal, -normalize(offset), 0.75 * texel_size).xyz;

    vec3 size = abs(offset);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    vec3 seen = axis == 0 ? offset.yzx : axis == 1 ? offset.zxy : offset;
    float depth = max(abs(seen.z), 1e-6);
    vec3 place = vec3(0.5 + 0.5 * point_shadow_zoom * seen.xy / depth,
                      near_and_far.y * (depth - near_and_far.x) / (depth * (near_and_far.y - near_and_far.x)));
    return filtered(point_shadows, first_layer + float(2 * axis) + (seen.z < 0.0 ? 1.0 : 0.0), place);
}

#endif
