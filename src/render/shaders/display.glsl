// Shared by every program: from linear light to the sRGB values of a screen.

// Leaves colours as they were picked up to a knee. Above it, the brightest channel eases towards 1 with the hue
// kept, and what is far too bright pales to white.
vec3 tone_map(vec3 light) {
    const float knee = 0.6;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float excess = peak - knee;
    float mapped = knee + (1.0 - knee) * excess / (excess + 1.0 - knee);
    float paleness = excess * excess / (excess * excess + 12.0);
    return mix(light / peak, vec3(1.0), paleness) * mapped;
}

vec3 to_display(vec3 light) {
    vec3 color = tone_map(light);
    return mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color, lessThan(color, vec3(0.0031308)));
}
