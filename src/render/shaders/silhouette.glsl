// Draws only the shape of meshes: as depth for shadow maps, and in orange for outlines.

#ifdef FRAGMENT

out vec4 result;

void main() {
    result = vec4(1.0, 0.55, 0.1, 1.0);
#ifdef MASKED
    evaluate_surface();
    if (cut_away) {
        discard;
    }
#endif
}

#endif
