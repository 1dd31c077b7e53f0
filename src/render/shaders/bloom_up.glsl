// Upsamples the bloom to twice its size, with a tent filter.

#ifdef FRAGMENT

void main() {
    result = (beside(vec2(-0.6, -0.6)) + beside(vec2(0.6, -0.6)) + beside(vec2(-0.6, 0.6)) + beside(vec2(0.6, 0.6))) / 4.0;
}

#endif
