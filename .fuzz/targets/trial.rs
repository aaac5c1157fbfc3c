#![no_main]

curio_fuzz::fuzz!(curio_fuzz::hostile::TRIAL);
