// FXAA: smooths jagged edges in the final image. It finds the direction of an edge, and averages along it.

#ifdef FRAGMENT

void main() {
    vec4 own = beside(vec2(0.0));
    vec4 corners = vec4(luminance(beside(vec2(-0.5, -0.5)).rgb), luminance(beside(vec2(0.5, -0.5)).rgb),
                        luminance(beside(vec2(-0.5, 0.5)).rgb), luminance(beside(vec2(0.5, 0.5)).rgb));
    float least = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), luminance(own.rgb));
    float most = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), luminance(own.rgb));
    result = own;
    if (most - least > max(0.04, 0.1 * most)) {
        vec2 along = vec2(corners.z + corners.w - corners.x - corners.y, corners.x + corners.z - corners.y - corners.w);
        along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.12 * (most - least)), -6.0, 6.0);
        vec4 near = (beside(-along / 6.0) + beside(along / 6.0)) / 2.0;
        vec4 far = near / 2.0 + (beside(-along / 2.0) + beside(along / 2.0)) / 4.0;
        result = luminance(far.rgb) < least || luminance(far.rgb) > most ? near : far;
    }
}

#endif
