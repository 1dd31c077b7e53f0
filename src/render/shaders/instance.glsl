// Shared by every program: the inputs of an instanced mesh.

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_color;

layout(location = 4) in mat3x4 instance_rows;
layout(location = 7) in vec4 instance_color;
layout(location = 8) in vec2 instance_tiling;
layout(location = 9) in vec2 instance_finish;  // metallic, roughness

vec3 world_position() {
    return vec4(vertex_position, 1.0) * instance_rows;
}

// Of any length. The cofactor matrix keeps normals upright under any scale, even zero along one axis, but
// turns them inwards under a mirror.
vec3 world_normal() {
    mat3 axes = transpose(mat3(instance_rows));
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    return cofactors * vertex_normal * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}

#endif
