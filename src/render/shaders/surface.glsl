// Lit meshes: Lambert diffuse and GGX specular, from the sun, the other lights and the sky.

#ifdef VERTEX

centroid out vec3 position;
centroid out vec3 normal;
centroid out vec2 uv;
centroid out vec4 tint;
flat out vec2 finish;

void main() {
    position = world_position();
    normal = world_normal();
    uv = vertex_uv * instance_tiling;
    tint = instance_color * vec4(vertex_color.rgb, 1.0);
    finish = instance_finish;
    gl_Position = world_to_clip * vec4(position, 1.0);
}

#else

uniform sampler2D color_texture;
uniform sampler2DShadow shadow_map;

// At an edge, a pixel's centre may lie outside the triangle, where a palette texture has other colours.
centroid in vec3 position;
centroid in vec3 normal;
centroid in vec2 uv;
centroid in vec4 tint;
flat in vec2 finish;
out vec4 result;

struct Surface {
    vec3 normal;
    vec3 to_eye;
    float facing;  // the cosine between those two
    vec3 diffuse;
    vec3 specular;  // seen head-on
    float roughness;
};

float fifth_power(float value) {
    float square = value * value;
    return square * square * value;
}

// The share of a light that reaches the eye. Lights are scaled so that a matt white surface which faces one
// returns its colour, which cancels the pi in both terms.
vec3 reflected(Surface surface, vec3 to_light) {
    vec3 halfway = normalize(to_light + surface.to_eye + 1e-6 * surface.normal);
    float lit = saturate(dot(surface.normal, to_light));
    float aligned = saturate(dot(surface.normal, halfway));

    float alpha = surface.roughness * surface.roughness;
    float spread = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float visibility = 0.5 / mix(2.0 * lit * surface.facing, lit + surface.facing, alpha);
    vec3 fresnel = mix(surface.specular, vec3(1.0), fifth_power(1.0 - saturate(dot(halfway, to_light))));
    return (surface.diffuse * (1.0 - fresnel) + fresnel * (spread * spread * visibility)) * lit;
}

vec3 from_sky(Surface surface) {
    float mirrored_height = reflect(-surface.to_eye, surface.normal).y;
    vec3 seen = mix(sky_color(mirrored_height), sky_light(mirrored_height), saturate(surface.roughness * 1.5));
    vec3 at_grazing = max(vec3(1.0 - surface.roughness), surface.specular);
    vec3 fresnel = mix(surface.specular, at_grazing, fifth_power(1.0 - surface.facing));
    return surface.diffuse * (1.0 - fresnel) * sky_light(surface.normal.y) + fresnel * seen;
}

vec3 from_light(Surface surface, Light light) {
    if (light.range == 0.0) {
        return light.color * reflected(surface, -light.direction);
    }
    vec3 offset = light.position - position;
    float square = max(dot(offset, offset), 1e-4);
    vec3 to_light = offset * inversesqrt(square);
    float share = square / (light.range * light.range);
    float window = saturate(1.0 - share * share);
    float cone = saturate(dot(-to_light, light.direction) * light.cone_scale + light.cone_offset);
    return light.color * (window * window * cone * cone / square) * reflected(surface, to_light);
}

// From 0 in full shadow to 1. A tent filter over 4 by 4 texels, in four lookups that each blend 2 by 2.
float sunlit(vec3 surface_normal) {
    float slant = 1.0 - saturate(dot(surface_normal, to_sun));
    vec3 lifted = position + surface_normal * shadow_texel_size * (1.0 + 1.5 * slant);
    vec3 place = (world_to_shadow * vec4(lifted, 1.0)).xyz;
    float depth = min(place.z, 1.0);

    vec2 size = vec2(textureSize(shadow_map, 0));
    vec2 texel = place.xy * size - 0.5;
    vec2 base = floor(texel);
    vec2 part = texel - base;
    vec2 high_weight = (1.0 + 2.0 * part) / 4.0;
    vec2 low = (base - 0.5 + (2.0 - part) / (3.0 - 2.0 * part)) / size;
    vec2 high = (base + 1.5 + part / (1.0 + 2.0 * part)) / size;
    float light = mix(mix(texture(shadow_map, vec3(low.x, low.y, depth)),
                          texture(shadow_map, vec3(high.x, low.y, depth)), high_weight.x),
                      mix(texture(shadow_map, vec3(low.x, high.y, depth)),
                          texture(shadow_map, vec3(high.x, high.y, depth)), high_weight.x),
                      high_weight.y);

    bool is_mapped = shadow_distance > 0.0 && all(lessThan(abs(place.xy - 0.5), vec2(0.5)));
    float fade = saturate(5.0 * distance(position, camera_position) / shadow_distance - 4.0);
    return is_mapped ? mix(light, 1.0, fade) : 1.0;
}

void main() {
    vec3 base_color = tint.rgb * texture(color_texture, uv).rgb;
    float metallic = saturate(finish.x);

    Surface surface;
    surface.normal = normal * inversesqrt(max(dot(normal, normal), 1e-30)) * (gl_FrontFacing ? 1.0 : -1.0);
    surface.to_eye = normalize(camera_position - position);
    surface.facing = clamp(dot(surface.normal, surface.to_eye), 1e-3, 1.0);
    surface.diffuse = base_color * (1.0 - metallic);
    surface.specular = mix(vec3(0.04), base_color, metallic);
    surface.roughness = clamp(finish.y, 0.08, 1.0);

    vec3 light = from_sky(surface) + sun_color * sunlit(surface.normal) * reflected(surface, to_sun);
    for (int index = 0; index < light_count; ++index) {
        light += from_light(surface, lights[index]);
    }
    result = vec4(to_display(light), tint.a);
}

#endif
