// Downsamples the light above a threshold to half size. Each sample is clamped, so that tiny bright spots do
// not flicker.

#ifdef FRAGMENT

uniform float threshold;

vec3 excess(vec2 texels) {
    vec3 light = beside(texels).rgb;
    float peak = max(max(light.r, light.g), max(light.b, 1e-4));
    return light * (clamp(peak - threshold, 0.0, 64.0 / exposure) / peak);
}

void main() {
    vec3 corners = excess(vec2(-1.0, -1.0)) + excess(vec2(1.0, -1.0)) + excess(vec2(-1.0, 1.0)) + excess(vec2(1.0, 1.0));
    result = vec4((4.0 * excess(vec2(0.0)) + corners) / 8.0, 1.0);
}

#endif
