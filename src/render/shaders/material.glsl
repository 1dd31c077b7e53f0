// A material's factors and maps, and the colour and alpha that they give.

uniform vec4 base_color;
uniform vec4 material_factors;  // metallic, roughness, normal scale, occlusion strength
uniform vec3 emissive;
uniform vec2 coverage;  // the alpha cutoff, and 1 if alpha blending is on
uniform vec4 map_rows[10];  // two rows of UV transform per map; the first row's w is 1 for the second UV set

#ifdef VERTEX

centroid out vec4 uvs;
centroid out vec4 vertex_shade;
flat out vec4 tint;

void pass_on_material() {
    vec4 picked = clamp(instance_tint, 0.0, 1.0);
    vec3 linear = mix(pow((picked.rgb + 0.055) / 1.055, vec3(2.4)), picked.rgb / 12.92,
                      lessThanEqual(picked.rgb, vec3(0.04045)));
    uvs = vec4(vertex_uv, vertex_second_uv) * instance_tiling.xyxy;
    tint = vec4(linear, picked.a);

    // Pass 1 minus the colour. On a very thin triangle, only 0 is sure to be interpolated without error.
    vertex_shade = 1.0 - vertex_color;
}

#else

uniform sampler2D base_color_map;

// `centroid` is needed because at an edge a pixel's centre may lie outside the triangle, where a palette
// texture has other colours.
centroid in vec4 uvs;
centroid in vec4 vertex_shade;
flat in vec4 tint;

vec2 uv_of(int map) {
    vec3 uv = vec3(mix(uvs.xy, uvs.zw, map_rows[2 * map].w), 1.0);
    return vec2(dot(map_rows[2 * map].xyz, uv), dot(map_rows[2 * map + 1].xyz, uv));
}

// Sets `cut_away` if the fragment fails the alpha test. The caller must discard it in its last statement,
// because derivatives and texture lookups are undefined after a neighbouring fragment has been discarded.
vec4 painted_color(out bool cut_away) {
    vec4 color = base_color * (1.0 - vertex_shade);
#ifdef TEXTURED
    color *= texture(base_color_map, uv_of(0));
#endif
    cut_away = color.a < coverage.x;
    return tint * vec4(color.rgb, mix(1.0, color.a, coverage.y));
}

#endif
