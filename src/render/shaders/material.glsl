// A material's factors and maps, and the colour and alpha that they give.

uniform vec4 base_color;
uniform vec4 finish;  // metallic, roughness, normal scale, occlusion strength
uniform vec3 emissive;
uniform vec2 coverage;      // the cutoff of a mask, and 1 if the alpha blends
uniform vec4 map_rows[10];  // two for each map: its transform, and after the first row 1 for the second UVs

#ifdef VERTEX

centroid out vec4 uvs;
centroid out vec4 tint;
flat out float opacity;

void pass_on_material() {
    vec4 picked = clamp(instance_tint, 0.0, 1.0);
    vec3 linear = mix(pow((picked.rgb + 0.055) / 1.055, vec3(2.4)), picked.rgb / 12.92,
                      lessThanEqual(picked.rgb, vec3(0.04045)));
    uvs = vec4(vertex_uv, vertex_second_uv) * instance_tiling.xyxy;
    tint = base_color * vertex_color * vec4(linear, 1.0);
    opacity = picked.a;
}

#else

uniform sampler2D base_color_map;

// At an edge, a pixel's centre may lie outside the triangle, where a palette texture has other colours.
centroid in vec4 uvs;
centroid in vec4 tint;
flat in float opacity;

vec2 uv_of(int map) {
    vec3 uv = vec3(mix(uvs.xy, uvs.zw, map_rows[2 * map].w), 1.0);
    return vec2(dot(map_rows[2 * map].xyz, uv), dot(map_rows[2 * map + 1].xyz, uv));
}

// Discards what a mask cuts away.
vec4 painted_color() {
    vec4 color = tint;
#ifdef TEXTURED
    color *= texture(base_color_map, uv_of(0));
#endif
#ifdef MASKED
    if (color.a < coverage.x) {
        discard;
    }
#endif
    return vec4(color.rgb, mix(1.0, color.a, coverage.y) * opacity);
}

#endif
