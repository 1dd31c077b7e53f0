// Draws lit meshes in linear colour. Alpha gets the fraction of the light that comes from the sky, which is
// the only part that ambient occlusion may darken.

#ifdef VERTEX

centroid out vec3 position;
centroid out vec3 normal;
#ifdef DETAILED
centroid out vec4 tangent;
#endif

void main() {
    mat4x3 matrix = mesh_to_world();
    MeshVertex vertex = morphed_vertex();
    position = matrix * vec4(vertex.position, 1.0);

    // The cofactor matrix keeps normals perpendicular under any scale, even zero along one axis. But it flips
    // them inwards if the transform mirrors.
    mat3 cofactors = mat3(cross(matrix[1], matrix[2]), cross(matrix[2], matrix[0]), cross(matrix[0], matrix[1]));
    float handedness = dot(matrix[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    normal = cofactors * vertex.normal * handedness;
#ifdef DETAILED
    tangent = vec4(mat3(matrix) * vertex.tangent, vertex_tangent.w * handedness);
#endif
    pass_on_material();
    gl_Position = world_to_clip * vec4(position, 1.0);
}

#else

uniform sampler2D metallic_roughness_map;
uniform sampler2D normal_map;
uniform sampler2D occlusion_map;
uniform sampler2D emissive_map;
uniform bool unlit;
uniform bool transparent;

centroid in vec3 position;
centroid in vec3 normal;
out vec4 result;

vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

#ifdef DETAILED

centroid in vec4 tangent;

// Returns the normal-mapped normal of the front face. If the mesh has no tangents, derives them from the UVs.
vec3 bumped(vec3 outwards) {
    vec2 uv = uv_of(2);
    vec2 uv_x = dFdx(uv);
    vec2 uv_y = dFdy(uv);
    float turn = uv_x.x * uv_y.y - uv_y.x * uv_x.y < 0.0 ? -1.0 : 1.0;
    vec3 right = (dFdx(position) * uv_y.y - dFdy(position) * uv_x.y) * turn;
    vec3 up = (dFdx(position) * uv_y.x - dFdy(position) * uv_x.x) * turn;
    bool has_tangent = tangent.w != 0.0;
    right = has_tangent ? tangent.xyz : right;
    right = unit(right - outwards * dot(outwards, right));
    vec3 across = cross(outwards, right);
    up = across * ((has_tangent ? tangent.w : dot(across, up)) < 0.0 ? -1.0 : 1.0);

    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    return unit((right * bump.x + up * bump.y) * material_factors.z + outwards * max(bump.z, 1e-3));
}

#endif

vec3 from_light(Surface surface, vec3 plain_normal, Light light) {
    if (light.range == 0.0) {
        return light.color * reflected(surface, -light.direction);
    }
    vec3 offset = light.position - position;
    float square = max(dot(offset, offset), 1e-4);
    vec3 to_light = offset * inversesqrt(square);
    float share = square / (light.range * light.range);
    float window = saturate(1.0 - share * share);
    float cone = saturate(dot(-to_light, light.direction) * light.cone_scale + light.cone_offset);
    float strength = window * window * cone * cone / square;
    if (light.shadow_map >= 0.0 && strength > 0.0) {
        strength *= spotlit(light, position, plain_normal);
    }
    return light.color * strength * reflected(surface, to_light);
}

void main() {
    bool cut_away;
    vec4 color = painted_color(cut_away);
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 plain_normal = unit(normal) * side;
    vec2 metal_and_rough = material_factors.xy;
    float openness = 1.0;
    vec3 glow = emissive;

    Surface surface;
    surface.normal = plain_normal;
#ifdef DETAILED
    surface.normal = bumped(unit(normal)) * side;
    metal_and_rough *= texture(metallic_roughness_map, uv_of(1)).bg;
    openness = mix(1.0, texture(occlusion_map, uv_of(3)).r, material_factors.w);
    glow *= texture(emissive_map, uv_of(4)).rgb;
#endif
    float metallic = saturate(metal_and_rough.x);
    surface.to_eye = is_orthographic > 0.0 ? -camera_forward : unit(camera_position - position);
    surface.facing = clamp(dot(surface.normal, surface.to_eye), 1e-3, 1.0);
    surface.diffuse = color.rgb * (1.0 - metallic);
    surface.specular = mix(vec3(0.04), color.rgb, metallic);
    surface.roughness = saturate(metal_and_rough.y);

    vec3 ambient = from_sky(surface) * openness;
    vec3 light = glow + ambient + sun_color * sunlit(position, plain_normal) * reflected(surface, to_sun);
#ifdef LOCAL_LIGHTS
    for (int index = 0; index < light_count; ++index) {
        light += from_light(surface, plain_normal, lights[index]);
    }
#endif
    float clear = clearness(distance(position, camera_position));
    light = min(mix(fog_color, unlit ? color.rgb : light, clear), brightest);
    float sky_share = unlit ? 0.0 : clear * luminance(ambient) / max(luminance(light), 1e-6);
    result = vec4(light, transparent ? saturate(color.a) : sky_share);
#ifdef MASKED
    if (cut_away) {
        discard;
    }
#endif
}

#endif
