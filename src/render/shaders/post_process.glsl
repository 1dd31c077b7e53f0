// The main post-processing pass, which converts linear HDR colour to sRGB for the screen.

#ifdef FRAGMENT

uniform sampler2D occlusion;
uniform sampler2D bloom;
uniform float occlusion_strength;
uniform float bloom_strength;
uniform vec3 filter_color;  // includes the exposure
uniform vec3 grading;       // contrast, saturation, vignette
uniform int tone_mapping;  // a value of the ToneMapping enum

// Leaves colours unchanged up to a knee. Above the knee, the brightest channel eases towards 1 and the hue is
// preserved. Very bright colours fade to white.
vec3 neutral(vec3 light) {
    const float knee = 0.6;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float excess = peak - knee;
    float mapped = knee + (1.0 - knee) * excess / (excess + 1.0 - knee);
    float paleness = excess * excess / (excess * excess + 12.0);
    return mix(light / peak, vec3(1.0), paleness) * mapped;
}

// Narkowicz's fit of the ACES curve, scaled so that middle grey stays about the same.
vec3 filmic(vec3 light) {
    vec3 x = 0.75 * light;
    return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
}

void main() {
    vec4 scene = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    vec3 light = scene.rgb;
    float frame = 1.0;
#ifdef EFFECTS
    const float middle_grey = 0.18;
    light *= 1.0 - occlusion_strength * saturate(scene.a) * textureLod(occlusion, place, 0.0).r;
    light += bloom_strength * textureLod(bloom, place, 0.0).rgb;
    light = max(mix(vec3(luminance(light)), light, grading.y), 0.0) * filter_color;
    light = middle_grey * pow(light / middle_grey + 1e-9, vec3(grading.x));
    frame -= grading.z * smoothstep(0.3, 1.0, length(place - 0.5) * sqrt(2.0));
#else
    light *= filter_color;
#endif
    light = clamp(light, 0.0, brightest);
    vec3 color = clamp(tone_mapping == 0 ? neutral(light) : tone_mapping == 1 ? filmic(light) : light, 0.0, 1.0) * frame;
    color = mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color, lessThan(color, vec3(0.0031308)));

    // Dither by less than half a step, to hide 8-bit banding in smooth gradients.
    float noise = 0.9 * (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5);
    result = vec4(color + noise / 255.0, 1.0);
}

#endif
