// The bare shape of meshes: as depth for the shadow map, and in orange for outlines.

#ifdef VERTEX

uniform mat4 projection;

void main() {
    gl_Position = projection * vec4(world_position(), 1.0);
}

#else

out vec4 result;

void main() {
    result = vec4(1.0, 0.55, 0.1, 1.0);
}

#endif
