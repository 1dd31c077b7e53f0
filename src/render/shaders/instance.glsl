// The vertex inputs of an instanced mesh, and the morphing, skinning and transform of a vertex.

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_color;
layout(location = 4) in vec2 vertex_second_uv;
layout(location = 5) in vec4 vertex_tangent;
layout(location = 6) in vec4 vertex_joints;
layout(location = 7) in vec4 vertex_weights;

layout(location = 8) in mat3x4 instance_rows;
layout(location = 11) in vec4 instance_tint;  // sRGB
layout(location = 12) in vec2 instance_tiling;
layout(location = 13) in float instance_first_matrix;

uniform mat4 part_to_model;
uniform int matrix_offset;
uniform samplerBuffer poses;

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

MeshVertex morphed_vertex() {
    MeshVertex vertex = MeshVertex(vertex_position, vertex_normal, vertex_tangent.xyz);
#ifdef MORPHED
    int first_weight = 3 * (int(instance_first_matrix) + weight_offset);
    ivec2 range = texelFetch(morphs, gl_VertexID).xy;
    for (int texel = range.x; texel < range.y; texel += 3) {
        ivec4 delta = texelFetch(morphs, texel);
        float weight = texelFetch(poses, first_weight + delta.w / 4)[delta.w % 4];
        if (weight != 0.0) {
            vertex.position += weight * intBitsToFloat(delta.xyz);
            vertex.normal += weight * intBitsToFloat(texelFetch(morphs, texel + 1).xyz);
            vertex.tangent += weight * intBitsToFloat(texelFetch(morphs, texel + 2).xyz);
        }
    }
#endif
    return vertex;
}

mat3x4 joint_rows(float joint) {
    int first = 3 * (int(instance_first_matrix) + matrix_offset + int(joint));
    return mat3x4(texelFetch(poses, first), texelFetch(poses, first + 1), texelFetch(poses, first + 2));
}

mat4x3 mesh_to_world() {
#ifdef POSED
    mat3x4 rows = joint_rows(vertex_joints.x) * vertex_weights.x + joint_rows(vertex_joints.y) * vertex_weights.y +
                  joint_rows(vertex_joints.z) * vertex_weights.z + joint_rows(vertex_joints.w) * vertex_weights.w;
    return transpose(instance_rows) * mat4(transpose(rows));
#else
    return transpose(instance_rows) * part_to_model;
#endif
}

#endif
