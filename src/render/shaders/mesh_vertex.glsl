// The vertex stage of every mesh: morphing, skinning, the object's transform, and a material's vertex function.

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_color;
layout(location = 4) in vec2 vertex_second_uv;
layout(location = 5) in vec4 vertex_tangent;
layout(location = 6) in vec4 vertex_joints;
layout(location = 7) in vec4 vertex_weights;
layout(location = 8) in int instance_index;  // an object's record, or the index of a sorted quad

uniform mat4 projection;
uniform mat4 part_to_model;
uniform int matrix_offset;

#ifdef QUADS
uniform int quad_object;
uniform bool quads_are_sorted;
#endif

struct MeshVertex {
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

#ifdef MORPHED
// The buffer starts with one texel per vertex, which holds the range of its deltas. A delta is three texels:
// the offsets of the position, the normal and the tangent, each with the index of its morph target.
uniform isamplerBuffer morphs;
uniform int weight_offset;
#endif

MeshVertex morphed_vertex(int pose) {
    MeshVertex vertex = MeshVertex(vertex_position, vertex_normal, vertex_tangent.xyz);
#ifdef MORPHED
    int first_weight = pose + 3 * weight_offset;
    ivec2 range = texelFetch(morphs, gl_VertexID).xy;
    for (int texel = range.x; texel < range.y; texel += 3) {
        ivec4 delta = texelFetch(morphs, texel);
        float weight = texelFetch(objects, first_weight + delta.w / 4)[delta.w % 4];
        if (weight != 0.0) {
            vertex.position += weight * intBitsToFloat(delta.xyz);
            vertex.normal += weight * intBitsToFloat(texelFetch(morphs, texel + 1).xyz);
            vertex.tangent += weight * intBitsToFloat(texelFetch(morphs, texel + 2).xyz);
        }
    }
#endif
    return vertex;
}

mat4 mesh_to_model(int pose) {
#ifdef POSED
    ivec4 first = pose + 3 * (matrix_offset + ivec4(vertex_joints));
    return mat4(transpose(rows_at(first.x) * vertex_weights.x + rows_at(first.y) * vertex_weights.y +
                          rows_at(first.z) * vertex_weights.z + rows_at(first.w) * vertex_weights.w));
#else
    return part_to_model;
#endif
}

void main() {
#ifdef QUADS
    object_record = quad_object;
#else
    object_record = instance_index;
#endif
    vec4 settings = object_settings();
    vec4 tint = srgb_to_linear(clamp(texelFetch(objects, object_record + 3), 0.0, 1.0));
    MeshVertex local = morphed_vertex(int(settings.z));
    mat4 to_model = mesh_to_model(int(settings.z));
    mat4x3 matrix = transpose(rows_at(object_record));

    Vertex v;
    v.uv = vertex_uv;
    v.color = vertex_color;
    v.custom = vec4(0.0);
    v.local_position = (to_model * vec4(local.position, 1.0)).xyz;
#ifdef QUADS
    vec3 in_quad = v.local_position;
    place_quad(quads_are_sorted ? instance_index : gl_InstanceID, matrix, in_quad, v.uv, tint);
    v.position = matrix * vec4(in_quad, 1.0);
    matrix = matrix * to_model;
#else
    matrix = matrix * to_model;
    v.position = matrix * vec4(local.position, 1.0);
#endif
    v.uv *= settings.xy;

    // The cofactor matrix keeps normals perpendicular under any scale, even zero along one axis. But it flips
    // them inwards if the transform mirrors.
    mat3 cofactors = mat3(cross(matrix[1], matrix[2]), cross(matrix[2], matrix[0]), cross(matrix[0], matrix[1]));
    float handedness = dot(matrix[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    v.normal = cofactors * local.normal * handedness;

#ifdef USER_VERTEX
    v.normal = unit(v.normal);
    load_user_parameters();
    tenonUservertex(v);
#endif
    gl_Position = projection * vec4(v.position, 1.0);

#ifdef HAS_SURFACE
    varying_position = v.position;
    varying_normal = v.normal;
    varying_uvs = vec4(v.uv, vertex_second_uv * settings.xy);
    varying_shade = 1.0 - v.color;
    varying_tint = tint;
#if defined(DETAILED) || defined(USER_SHADER)
    varying_tangent = vec4(mat3(matrix) * local.tangent, vertex_tangent.w * handedness);
#endif
#if defined(PARAMETERS) || defined(USER_SHADER)
    varying_object = object_record;
#endif
#ifdef USER_VERTEX
    varying_custom = v.custom;
#endif
#endif
}

#endif
