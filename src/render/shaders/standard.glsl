// The standard shader, which fills in a Surface from a material's factors and maps. A material's own surface
// function runs after it.

#if defined(FRAGMENT) && defined(HAS_SURFACE)

uniform vec4 material_color;
uniform vec4 material_factors;  // metallic, roughness, normal scale, occlusion strength
uniform vec3 material_emissive;
uniform vec2 coverage;  // the alpha cutoff, and 1 if the surface's alpha is used for blending
uniform bool unlit;
uniform vec4 map_rows[10];  // two rows of UV transform per map; the first row's w is 1 for the second UV set

uniform sampler2D base_color_map;
uniform sampler2D metallic_roughness_map;
uniform sampler2D normal_map;
uniform sampler2D occlusion_map;
uniform sampler2D emissive_map;

vec2 uv_of(int map) {
    vec3 uv = vec3(mix(varying_uvs.xy, varying_uvs.zw, map_rows[2 * map].w), 1.0);
    return vec2(dot(map_rows[2 * map].xyz, uv), dot(map_rows[2 * map + 1].xyz, uv));
}

// Returns -1 on the back of a triangle. A quad may be mirrored by its size, so its winding says nothing.
float seen_side() {
#ifdef QUADS
    return dot(varying_normal, direction_to_eye(varying_position)) < 0.0 ? -1.0 : 1.0;
#else
    return gl_FrontFacing ? 1.0 : -1.0;
#endif
}

#if defined(DETAILED) || defined(USER_SHADER)
// Returns the normal for a texel of a normal map. If the mesh has no tangents, derives them from the UVs.
vec3 normal_from_map(vec4 texel, vec2 uv, float strength) {
    vec3 outwards = unit(varying_normal);
    vec2 uv_x = dFdx(uv);
    vec2 uv_y = dFdy(uv);
    float turn = uv_x.x * uv_y.y - uv_y.x * uv_x.y < 0.0 ? -1.0 : 1.0;
    vec3 right = (dFdx(varying_position) * uv_y.y - dFdy(varying_position) * uv_x.y) * turn;
    vec3 up = (dFdx(varying_position) * uv_y.x - dFdy(varying_position) * uv_x.x) * turn;

    bool has_tangent = varying_tangent.w != 0.0;
    right = has_tangent ? varying_tangent.xyz : right;
    right = unit(right - outwards * dot(outwards, right));
    vec3 across = cross(outwards, right);
    up = across * ((has_tangent ? varying_tangent.w : dot(across, up)) < 0.0 ? -1.0 : 1.0);

    vec3 bump = texel.xyz * 2.0 - 1.0;
    return unit((right * bump.x + up * bump.y) * strength + outwards * max(bump.z, 1e-3)) * seen_side();
}
#endif

void standard_surface(inout Surface s) {
    s.base_color = material_color;
    s.metallic = material_factors.x;
    s.roughness = material_factors.y;
    s.emissive = material_emissive;
#if defined(PARAMETERS) || defined(USER_SHADER)
    for (int at = int(object_settings().w); at >= 0;) {
        vec4 value;
        float id = read_parameter(at, value);
        s.base_color = id == BASE_COLOR_ID ? srgb_to_linear(value) : s.base_color;
        s.metallic = id == METALLIC_ID ? value.x : s.metallic;
        s.roughness = id == ROUGHNESS_ID ? value.x : s.roughness;
        s.emissive = id == EMISSIVE_ID ? srgb_to_linear(value.rgb) : s.emissive;
    }
#endif
    s.base_color *= s.vertex_color;
#ifdef TEXTURED
    s.base_color *= texture(base_color_map, uv_of(0));
#endif
#ifdef DETAILED
    s.normal = normal_from_map(texture(normal_map, uv_of(2)), uv_of(2), material_factors.z);
    vec4 metal_and_rough = texture(metallic_roughness_map, uv_of(1));
    s.metallic *= metal_and_rough.b;
    s.roughness *= metal_and_rough.g;
    s.occlusion = mix(1.0, texture(occlusion_map, uv_of(3)).r, material_factors.w);
    s.emissive *= texture(emissive_map, uv_of(4)).rgb;
#endif
    s.emissive *= unlit ? 0.0 : 1.0;
}

// Runs the surface functions, and applies the tint. Sets `cut_away` if the fragment is not to be drawn. The
// caller must discard it in its last statement, because derivatives and texture lookups are undefined after a
// neighbouring fragment has been discarded.
Surface evaluate_surface() {
    Surface s;
    s.position = varying_position;
    s.geometry_normal = s.normal = unit(varying_normal) * seen_side();
    s.occlusion = 1.0;
    s.to_eye = direction_to_eye(s.position);
    s.uv = varying_uvs.xy;
    s.second_uv = varying_uvs.zw;
    s.screen_uv = vec2(gl_FragCoord.x, screen_size.y - gl_FragCoord.y) / screen_size;
    s.depth = dot(s.position - camera_position, camera_forward);
    s.vertex_color = 1.0 - varying_shade;
    s.tint = varying_tint;
#ifdef USER_VERTEX
    s.custom = varying_custom;
#else
    s.custom = vec4(0.0);
#endif
#if defined(PARAMETERS) || defined(USER_SHADER)
    object_record = varying_object;
#endif

    standard_surface(s);
#ifdef USER_SHADER
    load_user_parameters();
#endif
#ifdef USER_SURFACE
    tenonUsersurface(s);
    s.normal = unit(s.normal);
#endif
    cut_away = cut_away || s.base_color.a < coverage.x;
    s.base_color = varying_tint * vec4(s.base_color.rgb, mix(1.0, s.base_color.a, coverage.y));
    return s;
}

#elif defined(USER_SHADER)

// A material's shader is compiled in both stages, but its surface function never runs here.
vec3 normal_from_map(vec4 texel, vec2 uv, float strength) {
    return vec3(0.0, 1.0, 0.0);
}

#endif
