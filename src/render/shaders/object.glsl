// What the two stages of a mesh's program share: the object that is drawn, and the structs that a material's
// shader fills in.

struct Vertex {
    vec3 position;  // in world space, like the normal
    vec3 normal;
    vec2 uv;
    vec4 color;
    vec4 custom;
    vec3 local_position;
};

struct Surface {
    vec4 base_color;
    float metallic;
    float roughness;
    vec3 emissive;
    vec3 normal;
    float occlusion;

    vec3 position;
    vec3 geometry_normal;
    vec3 to_eye;
    vec2 uv;
    vec2 second_uv;
    vec2 screen_uv;
    float depth;
    vec4 vertex_color;
    vec4 tint;
    vec4 custom;
};

// The layout matches ObjectRecord in scene/object_table.hpp.
uniform samplerBuffer objects;
int object_record;

mat3x4 rows_at(int first) {
    return mat3x4(texelFetch(objects, first), texelFetch(objects, first + 1), texelFetch(objects, first + 2));
}

mat4 object_matrix() {
    return mat4(transpose(rows_at(object_record)));
}

// The tiling, the first texel of the pose, and the first texel of the parameters or -1.
vec4 object_settings() {
    return texelFetch(objects, object_record + 4);
}

// Reads the object's next parameter, and moves `at` to the one after it, or to -1.
float read_parameter(inout int at, out vec4 value) {
    vec4 header = texelFetch(objects, at);
    value = texelFetch(objects, at + 1);
    at = header.y > 0.0 ? at + 2 : -1;
    return header.x;
}

bool cut_away = false;

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

#if !defined(SILHOUETTE) || defined(MASKED)
#define HAS_SURFACE

// `centroid` is needed because at an edge a pixel's centre may lie outside the triangle, where a palette
// texture has other colours.
centroid VARYING vec3 varying_position;
centroid VARYING vec3 varying_normal;
centroid VARYING vec4 varying_uvs;

// 1 minus the colour. On a very thin triangle, only 0 is sure to be interpolated without error.
centroid VARYING vec4 varying_shade;

#ifdef QUADS
centroid VARYING vec4 varying_tint;
#else
flat VARYING vec4 varying_tint;
#endif

#if defined(DETAILED) || defined(USER_SHADER)
centroid VARYING vec4 varying_tangent;
#endif

#if defined(PARAMETERS) || defined(USER_SHADER)
flat VARYING int varying_object;
#endif

#ifdef USER_VERTEX
centroid VARYING vec4 varying_custom;
#endif
#endif

// A material's shader is appended last, so that its macros change nothing here.
#ifdef USER_SHADER
void load_user_parameters();
#endif
#ifdef USER_VERTEX
void tenonUservertex(inout Vertex v);
#endif
#ifdef USER_SURFACE
void tenonUsersurface(inout Surface s);
#endif
#ifdef USER_LIGHTING
vec3 tenonUserlighting(Surface s, vec3 to_light, vec3 light);
#endif
