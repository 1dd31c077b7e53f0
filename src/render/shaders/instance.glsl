// The inputs of an instanced mesh, and where they put a vertex.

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
