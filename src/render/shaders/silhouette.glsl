// Draws only the shape of meshes: as depth for shadow maps, and in orange for outlines.

#ifdef VERTEX

uniform mat4 projection;

void main() {
#ifdef MASKED
    pass_on_material();
#endif
    gl_Position = projection * vec4(mesh_to_world() * vec4(morphed_vertex().position, 1.0), 1.0);
}

#else

out vec4 result;

void main() {
    result = vec4(1.0, 0.55, 0.1, 1.0);
#ifdef MASKED
    bool cut_away;
    painted_color(cut_away);
    if (cut_away) {
        discard;
    }
#endif
}

#endif
